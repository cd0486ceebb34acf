import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { minifySync } from 'oxc-minify';
import { minify_sync as terser } from 'terser';
import { internalNames, litNames } from './internal-names.mjs';
import { trimLit } from './trim-lit.mjs';

/** Minifying drops Lit's notices, so its licence goes beside the bundles. */
const litLicence = {
  name: 'lit-licence',
  generateBundle() {
    const source = `The bundles here contain Lit.\n\n${readFileSync('node_modules/lit/LICENSE')}`;
    this.emitFile({ type: 'asset', fileName: 'LICENSE-lit.txt', source });
  },
};

/** What may be shortened. The platform's names are ruled out by type, and not by terser's list of them. */
const properties = {
  regex: new RegExp(`^(${internalNames().join('|')})$`),
  builtins: true,
  // So that no short name is one of Lit's own.
  reserved: litNames(),
};

/** Each minifier finds what the other misses: together they save about 300 bytes gzipped. */
function shrink() {
  // All the chunks of a bundle must shorten a name alike.
  const nameCache = {};
  const variables = new Map();
  const shorten = (variable) => {
    if (!variables.has(variable)) variables.set(variable, `--_${variables.size.toString(36)}`);
    return variables.get(variable);
  };
  return {
    name: 'shrink',
    renderChunk(source, { fileName }, { format }) {
      const module = format === 'es';
      // Only properties cross from one chunk to another.
      delete nameCache.vars;
      const { code } = terser(source.replace(/--_[a-z-]+/g, shorten), {
        module,
        ecma: 2022,
        compress: { passes: 2, inline: 1, pure_getters: true },
        mangle: { properties },
        nameCache,
        format: { comments: false },
      });
      const result = minifySync(fileName, code, { module, compress: { target: 'es2022' } });
      if (result.errors.length) this.error(result.errors[0].message);
      return result.code;
    },
  };
}

/** The Rollup plugins for a bundle that goes to players as it is. */
export function minify() {
  return [trimLit, minifyTemplates(), shrink(), litLicence];
}
