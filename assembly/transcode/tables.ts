/** Reads the tables of abi/transcoder.ts. */

import { Op } from "../../packages/runtime/src/abi/op";
import { MemberWord, Trait, TypeWord, ValuesWord } from "../../packages/runtime/src/abi/transcoder";
import { search, Word } from "../words";

export const FIELD_BYTES: usize = MemberWord.Size * 4;

export class Type {
  /** The field with a number, or 0. The addresses of a type's fields are in the order of their numbers. */
  @inline static find(type: usize, number: u32): usize {
    return Word.get(type, TypeWord.DenseCount) > number
      ? Word.get(type + (number << 2), TypeWord.Size)
      : findSparse(type, number);
  }

  @inline static field(type: usize, index: u32): usize {
    return Word.get(type, TypeWord.Fields) + index * FIELD_BYTES;
  }
}

function findSparse(type: usize, number: u32): usize {
  const numbers = type + ((TypeWord.Size + Word.get(type, TypeWord.DenseCount)) << 2);
  const index = search(numbers, Word.get(type, TypeWord.FieldCount), number);
  return index < 0 ? 0 : Type.field(type, index);
}

export class Field {
  @inline static op(field: usize): Op {
    return Word.get(field, MemberWord.Op);
  }

  @inline static tag(field: usize): u32 {
    return Word.get(field, MemberWord.Tag);
  }

  @inline static target(field: usize): usize {
    return Word.get(field, MemberWord.Target);
  }

  @inline static is(field: usize, trait: Trait): bool {
    return (Word.get(field, MemberWord.Traits) & trait) !== 0;
  }
}

/** The name of a number in the enum `values`, as a text in quotes; 0 if it is not declared. */
export function nameOf(values: usize, number: u32): usize {
  const count = Word.get(values, ValuesWord.Count);
  const numbers = values + ValuesWord.Size * 4;
  // Most enums count up from zero.
  const index = number < count && Word.get(numbers, number) === number ? <i32>number : search(numbers, count, number);
  return index < 0 ? 0 : Word.get(numbers, count + index);
}

/** A text is its length, and then its bytes. */
export class Text {
  @inline static size(text: usize): u32 {
    return load<u32>(text);
  }

  @inline static bytes(text: usize): usize {
    return text + 4;
  }
}
