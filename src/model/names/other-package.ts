/** The app that every target installs beside the one under test. */
export const OTHER_PACKAGE = 'dpc.bystander';

/** A package that is never installed. */
export const ABSENT_PACKAGE = 'dpc.absent';

/** With its name in the case, this is the package name of an app under `others`. */
export const OTHERS_PREFIX = 'dpc.other.';
