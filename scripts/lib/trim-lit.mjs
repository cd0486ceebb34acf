// What a bundle's own copy of Lit never uses. Without it, the bundle also adds no global to the page.
const UNUSED = {
  'reactive-element/css-tag.js': [
    // Every supported browser has adopted style sheets, so the fallback to <style> is dead code.
    [/\w+\.ShadowRoot&&.*?in CSSStyleSheet\.prototype/, 'true'],
    // A bundle does not export CSSResult, so nobody can misuse its constructor.
    [/throw Error\("CSSResult is not constructable.*?"\)/, ''],
  ],
  'reactive-element/reactive-element.js': [
    [/\w+\.reactiveElementPolyfillSupport/, 'undefined'],
    [/\(\w+\.reactiveElementVersions\?\?=\[\]\)\.push\(".*?"\)/, '0'],
    // No attribute holds JSON.
    [/case Object:case Array:\w=[^}]*/, ''],
    [/case Object:case Array:try\{.*?\}catch\(\w\)\{.*?\}/, ''],
    // These two serve decorators, and the elements use `static properties`.
    [/Symbol\.metadata\?\?=.*?litPropertyMetadata\?\?=new WeakMap/, ''],
    [/this\[Symbol\.metadata\]/, 'null'],
  ],
  'lit-html/lit-html.js': [
    // The function that resolves directives. The elements use none, and the linter holds that.
    [/(?<=function \w+\(\w,(\w),\w=\w,\w\)\{)[^}]*_\$litDirective\$[^}]*/, 'return $1'],
    [/\w+\.litHtmlPolyfillSupport/, 'undefined'],
    [/\(\w+\.litHtmlVersions\?\?=\[\]\)\.push\(".*?"\)/, '0'],
  ],
  'lit-element/lit-element.js': [
    [/\w+\.litElementHydrateSupport\?\.\(.*?\)/, '0'],
    [/\w+\.litElementPolyfillSupport/, 'undefined'],
    [/\(\w+\.litElementVersions\?\?=\[\]\)\.push\(".*?"\)/, '0'],
  ],
};

/** For Rollup. It fails the build if a new Lit no longer matches. */
export const trimLit = {
  name: 'trim-lit',
  transform(code, id) {
    const file = id.split(/[\\/]/).slice(-2).join('/');
    return UNUSED[file]?.reduce((text, [pattern, replacement]) => {
      if (!pattern.test(text)) this.error(`${file} no longer holds ${pattern}.`);
      return text.replace(pattern, replacement);
    }, code);
  },
};
