export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
