import { addCopyButtons } from '../copy-buttons.js';
import { find } from '../find.js';
import { fitToContent } from './fit-to-content.js';
import { connectSearch } from './search-box.js';

addCopyButtons();
connectSearch(find('#search'));
document.querySelectorAll<HTMLIFrameElement>('.example > iframe').forEach(fitToContent);

// The sidebar scrolls to this page by itself: `scrollIntoView` would move the text too.
const sidebar = find('.if-wide');
const current = sidebar.querySelector('[aria-current]');
if (current) sidebar.scrollTop = current.getBoundingClientRect().top - innerHeight * 0.75;
