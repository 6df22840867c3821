/** A check's finding. The message goes to whoever wrote the probe, a person or a model. */
export class Rejection extends Error {}
