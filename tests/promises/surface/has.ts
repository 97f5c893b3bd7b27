type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;
type Fields<Value> = Value extends readonly (infer Item)[] ? Fields<Item> : keyof Value;
type Gone<Value, Names> = Exclude<Words<Names>, Fields<NonNullable<Value>>> & string;

/** Compiles only while the value, or each item of a list, can have all the space-separated fields. */
export declare function has<Value, Names extends string>(
  value: Value,
  names: [Gone<Value, Names>] extends [never] ? Names : `${Gone<Value, Names>} is gone`,
): void;
