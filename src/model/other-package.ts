/** The app that every target installs beside the one under test. */
export const OTHER_PACKAGE = 'dpc.bystander';
