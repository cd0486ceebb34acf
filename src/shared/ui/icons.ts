// The status bar has its own, so that these stay out of the first load.
export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
export const PLAY_ICON = 'M8 5v14l11-7z';
export const PAUSE_ICON = 'M8 5v14M16 5v14';
export const UP_ICON = 'M12 20V5M5 11l7-7 7 7';
export const BACK_ICON = 'M14 6l-6 6 6 6';
export const ONWARD_ICON = 'M10 6l6 6-6 6';
