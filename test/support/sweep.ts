/** Whether this run tries every language and font, as `npm test -- --full` and CI do. */
export const IS_FULL = 'full' in document.documentElement.dataset;
