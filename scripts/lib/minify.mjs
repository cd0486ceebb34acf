import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import terser from '@rollup/plugin-terser';
import { minifySync } from 'oxc-minify';

/** Each minifier finds what the other misses: together they save about 300 bytes gzipped. */
const oxc = {
  name: 'oxc',
  renderChunk(code, { fileName }, { format }) {
    const options = { module: format === 'es', compress: { target: 'es2022' } };
    const { code: minified, errors } = minifySync(fileName, code, options);
    if (errors.length) this.error(errors[0].message);
    return minified;
  },
};

/** Minifying drops Lit's notices, so its licence goes beside the bundles. */
const litLicence = {
  name: 'lit-licence',
  generateBundle() {
    const source = `The bundles here contain Lit.\n\n${readFileSync('node_modules/lit/LICENSE')}`;
    this.emitFile({ type: 'asset', fileName: 'LICENSE-lit.txt', source });
  },
};

/** The Rollup plugins for a bundle that goes to players as it is. */
export function minify() {
  const options = { ecma: 2022, compress: { passes: 2 }, format: { comments: false } };
  return [minifyTemplates(), terser(options), oxc, litLicence];
}
