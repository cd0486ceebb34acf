/** For focus that follows a pointer: no ring, and no jump. */
export const QUIET_FOCUS: FocusOptions = { preventScroll: true, focusVisible: false };
