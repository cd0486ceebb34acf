// What the source may use although a supported browser lacks it. Files are in `src`.

/** Without it, nothing that a player needs is lost. */
const polish = (feature, files, reason) => ({ feature, files, reason });
/** test/pages/old-browsers.test.mjs takes each of these away. */
const fallback = (feature, files, reason) => ({ feature, files, reason, hasFallback: true });

export const EXCEPTIONS = [
  fallback(
    'css.types.round',
    ['shared/ui/grid-view.styles.ts'],
    'Cells may be a fraction of a pixel wide.',
  ),
  fallback(
    'css.properties.font-size-adjust',
    ['shared/ui/status-bar.styles.ts'],
    'Counters allow for wider digits.',
  ),
  fallback(
    'api.Element.checkVisibility',
    ['shared/input/page-keys.ts'],
    'An observer and the computed style tell.',
  ),
  fallback(
    'api.CustomElementRegistry.CustomElementRegistry',
    ['shared/children.ts'],
    "The page's registry serves.",
  ),
  polish('api.Element.wheel_event', ['shared/input/gesture-fence.ts'], 'A phone has no wheel.'),
  polish(
    'css.properties.contain-intrinsic-width',
    ['placeholder.css'],
    'A parent that shrinks to fit keeps no width until the script runs.',
  ),
  polish(
    'css.properties.text-wrap',
    ['shared/ui/caption.styles.ts', 'shared/ui/card.styles.ts', 'shared/ui/sheet.styles.ts'],
    'Lines are less even.',
  ),
  polish(
    'css.properties.forced-color-adjust',
    [
      '2048/views/board-picture.styles.ts',
      'sokoban/features/hint/hint.styles.ts',
      'sokoban/views/board-view.styles.ts',
      'square/views/board-view.styles.ts',
    ],
    'Safari forces no colours.',
  ),
  polish(
    'css.properties.cursor.pointer',
    ['shared/ui/controls.styles.ts'],
    'An iPhone has no cursor.',
  ),
  polish(
    'css.properties.resize',
    ['shared/ui/text-area.styles.ts'],
    'Phones have no handle to hide.',
  ),
  polish(
    'css.properties.print-color-adjust.exact',
    ['shared/ui/frame.styles.ts'],
    'Its prefixed twin serves.',
  ),
  polish(
    'css.at-rules.container.style_queries_for_custom_properties',
    ['shared/ui/frame.styles.ts'],
    'Under Dark Reader the board follows the system, and may stay light.',
  ),
  polish(
    'css.types.color.light-dark',
    ['2048/views/board-view.styles.ts'],
    "Chrome's forced dark mode on a light system leaves tiles pale.",
  ),
  polish('api.Navigator.share', ['shared/features/share/share-sheet.ts'], 'The link is copied.'),
  polish(
    'api.Element.contextmenu_event',
    ['shared/input/hold.ts'],
    'An iPhone shows no menu for a held button.',
  ),
  polish('api.TouchEvent.touches', ['shared/input/fling.ts'], 'A Mac fires no touch events.'),
  polish(
    'api.HTMLElement.focus.options_preventScroll_parameter',
    ['shared/ui/focus.ts'],
    'Android may scroll to the focus.',
  ),
];
