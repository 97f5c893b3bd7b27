// Reads what modules export through the compiler, and spells each type out down to the exported ones.
import { API, SymbolFlags, TypeFlags } from 'typescript/sync';
import type { Entry, Recorded } from './record.ts';

const PLAIN = [
  [TypeFlags.Any | TypeFlags.Unknown, 'any'],
  [TypeFlags.Undefined | TypeFlags.Void, 'optional'],
  [TypeFlags.Null, 'null'],
  [TypeFlags.StringLike, 'string'],
  [TypeFlags.NumberLike, 'number'],
  [TypeFlags.BigIntLike, 'bigint'],
  [TypeFlags.BooleanLike, 'boolean'],
  [TypeFlags.Instantiable, 'any'],
];
const NOTHING = TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Null;
const OTHER_WAY = { takes: 'gives', gives: 'takes' };

const membersOf = (type) =>
  (type.isUnionType() ? type.getTypes() : [type]).filter(({ flags }) => !(flags & TypeFlags.Never));
const keyOf = (types) =>
  types
    .flatMap(({ flags, id }) => (flags & NOTHING ? [] : id))
    .toSorted((a, b) => a - b)
    .join();
const isForeign = (symbol) =>
  symbol?.declarations.length > 0 &&
  symbol.declarations.every(({ path }) => /node_modules|^bundled:/.test(path));

function plainKindOf(type) {
  if (type.isStringLiteralType() && /^[\w.-]{1,40}$/.test(type.value)) return `"${type.value}"`;
  return PLAIN.find(([flags]) => type.flags & flags)?.[1];
}

/** The exports of some modules, which are given as `{label: file}`. */
export class Exports {
  #api = new API();
  #checker;
  #exports;
  /** The exported types, by their members. */
  #named = new Map();
  /** The ways in which each of them is used. */
  #used = new Map();
  #recorded: Recorded;
  #leftOut: RegExp;

  constructor(
    tsconfig: string,
    modules: Record<string, string>,
    recorded: Recorded,
    leftOut: RegExp,
  ) {
    const snapshot = this.#api.createSnapshot({ openProjects: [tsconfig] });
    const checker = (this.#checker = snapshot.getConfiguredProject(tsconfig).checker);
    [this.#recorded, this.#leftOut] = [recorded, leftOut];
    this.#exports = Object.entries(modules).flatMap(([label, file]) =>
      checker.getExportsOfModule(checker.getSymbolOfSourceFile(file)).map((stated) => {
        const symbol = stated.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(stated) : stated;
        return {
          label,
          name: stated.name,
          value: symbol.flags & SymbolFlags.Value && checker.getTypeOfSymbol(symbol),
          type: symbol.flags & SymbolFlags.Type && checker.getDeclaredTypeOfSymbol(symbol),
        };
      }),
    );
    for (const { name, type } of this.#exports.toReversed()) {
      const members = type ? membersOf(type) : [];
      if (members.length > 2 || members.some((member) => !plainKindOf(member)))
        this.#named.set(keyOf(members), name);
    }
  }

  /** The entries of each module. A type counts as an input if programs only ever supply it. */
  read(): Record<string, Entry[]> {
    const entries = {};
    const add = (label, found) => (entries[label] ??= []).push(...found);
    for (const { label, name, value } of this.#exports.filter((one) => one.value))
      add(label, this.#spell(`${label} ${name}`, [value], 'gives'));
    const types = this.#exports.filter(({ type }) => type);
    const spell = ({ label, name, type }, way) => this.#spell(`${label} type ${name}`, [type], way);
    const spelled = new Map();
    for (let size = -1; size !== spelled.size;) {
      size = spelled.size;
      for (const one of types)
        for (const way of this.#used.get(one.name) ?? []) {
          const key = `${one.label} ${one.name} ${way}`;
          if (!spelled.has(key)) spelled.set(key, spell(one, way));
        }
    }
    for (const one of types) {
      const [gives, takes] = ['gives', 'takes'].map((way) =>
        spelled.get(`${one.label} ${one.name} ${way}`),
      );
      add(one.label, gives ?? takes ?? spell(one, 'gives'));
    }
    this.#api.close();
    return entries;
  }

  /** The exported type that stands for these. What was recorded one way stays so, where it can. */
  #nameOf(path, members) {
    const [name, before] = [this.#named.get(keyOf(members)), this.#recorded.get(path)];
    return before && !before.includes(name) ? undefined : name;
  }

  #spell(path, types, way, { parent, optional, above = [] } = {}): Entry[] {
    if (this.#leftOut.test(path)) return [];
    const kinds = new Set(optional ? ['optional'] : []);
    const awaited = (type) =>
      type.isTypeReference() && type.getSymbol()?.name === 'Promise' && kinds.add('Promise')
        ? membersOf(this.#checker.getTypeArguments(type)[0])
        : type;
    const members = [...new Set(types.flatMap(membersOf).flatMap(awaited))];
    if (members.length === 0) return [];
    const parts = [];
    const part = (suffix, partTypes, partWay = way, isOptional = false) => {
      const place = { parent: path, optional: isOptional, above: [...above, keyOf(members)] };
      parts.push(...this.#spell(path + suffix, partTypes, partWay, place));
    };
    const isNamed = (some) => {
      const name = parent && this.#nameOf(path, some);
      if (name) this.#used.set(name, new Set(this.#used.get(name)).add(way));
      return name && kinds.add(name);
    };
    const rest = isNamed(members) ? members.filter(({ flags }) => flags & NOTHING) : members;
    const objects = rest.filter((type) => {
      const kind = plainKindOf(type);
      return !(kind ? kinds.add(kind) : isNamed([type]));
    });
    if (objects.length > 0 && above.includes(keyOf(members))) kinds.add('object');
    else this.#spellObjects(objects, way, kinds, part);
    return [{ path, kinds: [...kinds], way, parent }, ...parts];
  }

  #spellObjects(objects, way, kinds, part) {
    const checker = this.#checker;
    const [items, records, signatures] = [[], [], []];
    for (const type of objects) {
      const symbol = type.getSymbol();
      const own = [...type.getCallSignatures(), ...type.getConstructSignatures()];
      if (checker.isArrayType(type) || checker.isTupleType(type)) {
        kinds.add('list');
        items.push(...checker.getTypeArguments(type));
      } else if (own.length > 0) {
        kinds.add('function');
        signatures.push(...own);
        if (symbol?.flags & SymbolFlags.Class) records.push(type);
      } else if (isForeign(symbol) && symbol.flags & (SymbolFlags.Interface | SymbolFlags.Class)) {
        kinds.add(symbol.name);
        if (/^(Readonly)?(Map|Set)$/.test(symbol.name))
          items.push(checker.getTypeArguments(type)[symbol.name.endsWith('Map') ? 1 : 0]);
      } else {
        kinds.add('object');
        records.push(type);
      }
    }
    if (items.length > 0) part('[]', items);
    if (signatures.length > 0) this.#spellCall(signatures, way, part);
    const indexed = records.flatMap((type) => type.getStringIndexType() ?? []);
    if (indexed.length > 0) part('.*', indexed);
    const fields = new Map();
    for (const field of records.flatMap((type) => type.getProperties()))
      if (!/^(__|#|prototype$)/.test(field.name) && !isForeign(field))
        fields.set(field.name, [...(fields.get(field.name) ?? []), field]);
    for (const [name, found] of fields)
      part(`.${name}`, checker.getTypeOfSymbol(found), way, found.length < records.length);
  }

  #spellCall(signatures, way, part) {
    const checker = this.#checker;
    const lists = signatures.map((signature) => signature.getParameters());
    for (let at = 0; lists.some((list) => list[at]); at += 1) {
      const found = lists.flatMap((list) => list[at] ?? []);
      const isOptional =
        found.length < lists.length ||
        found.some(({ valueDeclaration }) => {
          const { initializer, dotDotDotToken } = valueDeclaration?.resolve() ?? {};
          return initializer ?? dotDotDotToken;
        });
      part(`(${at + 1})`, checker.getTypeOfSymbol(found), OTHER_WAY[way], isOptional);
    }
    const results = signatures.map((signature) => signature.getReturnType());
    part('()', results);
  }
}
