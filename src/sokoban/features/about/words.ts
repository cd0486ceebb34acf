export const ABOUT_WORDS = {
  about: 'About this level',
  author: 'By {name}',
  untitled: 'Untitled',
};
