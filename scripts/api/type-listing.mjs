import ts from 'typescript';

const isOurs = (symbol) =>
  !!symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules'));

const isHidden = (symbol) =>
  symbol.name.includes('#') ||
  symbol.declarations?.some(
    (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier,
  );

/** Spells out types down to the language's own and to those that the package exports by name. */
class Speller {
  constructor(checker, exported) {
    this.checker = checker;
    this.exported = exported;
  }

  membersOf(type) {
    const members = this.checker.getPropertiesOfType(type);
    return members
      .filter((member) => (!member.declarations?.length || isOurs(member)) && !isHidden(member))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  member(symbol) {
    const mark = symbol.flags & ts.SymbolFlags.Optional ? '?' : '';
    const type = this.spell(this.checker.getTypeOfSymbol(symbol));
    const setter = symbol.declarations?.find(ts.isSetAccessor);
    const takes = setter
      ? ` (set: ${this.spell(this.checker.getTypeAtLocation(setter.parameters[0]))})`
      : '';
    return `${symbol.name}${mark}: ${type}${takes}`;
  }

  signature(signature) {
    const parameters = signature.parameters.map((parameter) => {
      const mark = this.checker.isOptionalParameter(parameter.valueDeclaration) ? 'optional ' : '';
      return `${mark}${this.spell(this.checker.getTypeOfSymbol(parameter))}`;
    });
    return `(${parameters.join(', ')}) => ${this.spell(signature.getReturnType())}`;
  }

  /** `whole` looks inside even a type that has a name. */
  spell(type, whole = false) {
    const { checker } = this;
    if (!whole && this.exported.has(type)) return this.exported.get(type);
    if (type.flags & ts.TypeFlags.Boolean) return 'boolean';
    if (type.isUnion()) {
      const choices = type.types.map((each) => this.spell(each)).sort();
      return [...new Set(choices.map((each) => each.replace(/^(true|false)$/, 'boolean')))].join(
        ' | ',
      );
    }
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return checker.typeToString(type);
    if (checker.isTupleType(type))
      return `[${checker
        .getTypeArguments(type)
        .map((each) => this.spell(each))
        .join(', ')}]`;
    if (type.isClassOrInterface() || type.objectFlags & ts.ObjectFlags.Reference) {
      const inner = type.target
        ? checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
        : [];
      const name =
        type.symbol.name +
        (inner.length ? `<${inner.map((each) => this.spell(each)).join(', ')}>` : '');
      if (!isOurs(type.symbol)) return name;
    }
    const calls = type.getCallSignatures().map((each) => this.signature(each));
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((info) => `[${this.spell(info.keyType)}]: ${this.spell(info.type)}`);
    return (
      calls.join(' & ') ||
      `{ ${[...indexes, ...this.membersOf(type).map((each) => this.member(each))].join('; ')} }`
    );
  }
}

/** Keys of `strings` go one to a line. Listeners and callbacks are the platform's own. */
function memberLines(speller, name, type) {
  return speller.membersOf(type).flatMap((member) => {
    if (/(EventListener|Callback)$/.test(member.name)) return [];
    if (member.name !== 'strings') return [`${name}.${speller.member(member)}`];
    const keys = speller.membersOf(speller.checker.getTypeOfSymbol(member).getNonNullableType());
    return keys.map((key) => `${name}.strings.${key.name}`);
  });
}

/** Lines that say what each entry point exports. `entries` maps its name to its declaration file. */
export function typeListing(entries) {
  const options = {
    strict: true,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    types: [],
  };
  const program = ts.createProgram(Object.values(entries), options);
  const checker = program.getTypeChecker();
  // Stripping an internal member can leave a declaration that still names it.
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('node_modules'));
  const errors = ours.flatMap((file) => program.getSemanticDiagnostics(file));
  if (errors.length) throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
  const listed = new Set();
  return Object.entries(entries).flatMap(([entry, file]) => {
    const exports = checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((alias) =>
        alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
      )
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const isType = (symbol) => symbol.flags & ts.SymbolFlags.Type;
    const typeOf = (symbol) =>
      isType(symbol) ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
    const speller = new Speller(
      checker,
      new Map(exports.filter(isType).map((each) => [typeOf(each), each.name])),
    );
    const lines = exports
      .filter((symbol) => !listed.has(symbol) && listed.add(symbol))
      .flatMap((symbol) => {
        const [{ name }, type] = [symbol, typeOf(symbol)];
        // It is the union of the games' own maps.
        if (name === 'ArcadeEventMap')
          return speller.membersOf(type).map((each) => `${name}.${each.name}`);
        if (type.isClassOrInterface()) return memberLines(speller, name, type);
        return [`${name}${isType(symbol) ? ' =' : ':'} ${speller.spell(type, true)}`];
      });
    return [
      '',
      `# import '${entry}'`,
      `exports ${exports.map(({ name }) => name).join(', ') || 'nothing'}`,
      ...lines,
    ];
  });
}
