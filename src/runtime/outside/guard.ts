// Wraps the functions of an outside module, so that whatever they throw or wrongly return becomes
// a `GameFault` that names the module. Hosts end one game on such an error, and carry on.

import * as v from 'valibot';
import { atPlace, GameFault, InputError } from '../../engine/errors.ts';
import { andList, msg, type Text } from '../../engine/messages.ts';
import { isRecord } from '../../engine/parse.ts';
import { causeOf, faultText } from './faults.ts';

/** Describes a value or, for a function, what it returns. An array's items share its `members`. */
export interface Contract {
  schema?: v.GenericSchema;
  /**
   * `may`: it can throw `InputError`. `always`: it only reads untrusted input, so any error refuses
   * that input, and nobody can end a game by sending nonsense.
   */
  refuses?: 'may' | 'always';
  /** An object's methods are always wrapped. The other members are, if they are named here. */
  members?: Readonly<Record<string, Contract>>;
  /** For every member of a record. */
  each?: Contract;
  /** For a function that returns a function: the contract of that one. */
  call?: Contract;
}

type Method = (...args: unknown[]) => unknown;

/** Why a value does not fit, if it does not. */
export function mismatch(schema: v.GenericSchema, value: unknown): Text | undefined {
  const { issues } = v.safeParse(schema, value);
  if (!issues) return undefined;
  const absent = issues.filter(({ path }) => path?.at(-1)?.origin === 'key');
  const members = andList(absent.map((issue) => v.getDotPath(issue) ?? ''));
  if (absent.length > 0) return msg('outside.lacks', 'it lacks {members}', { members });
  const [place, cause] = [v.getDotPath(issues[0]), issues[0].message];
  return place ? atPlace(place, cause) : cause;
}

/** Those of a class too, since a game or a presenter may be an instance. */
function memberNames(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  const names = Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor');
  return [...names, ...memberNames(Object.getPrototypeOf(object))];
}

export class Guard {
  /** `source` is the module, as messages name it. */
  constructor(private readonly source: string) {}

  /** A copy of a value whose functions are wrapped. `name` is what messages call a function. */
  wrap<T>(value: T, contract: Contract, name: string): T {
    if (typeof value === 'function') return this.wrapFunction(value as Method, contract, name) as T;
    if (Array.isArray(value)) return value.map((item) => this.wrap(item, contract, name)) as T;
    return isRecord(value) ? (this.wrapObject(value, contract) as T) : value;
  }

  private wrapObject(object: Record<string, unknown>, { members, each }: Contract): object {
    const entries = memberNames(object).map((name) => {
      const member = object[name];
      const contract = members?.[name] ?? each;
      if (typeof member !== 'function') {
        return [name, contract ? this.wrap(member, contract, name) : member];
      }
      return [name, this.wrapFunction(member.bind(object), contract ?? {}, name)];
    });
    return Object.fromEntries(entries);
  }

  private wrapFunction(run: Method, contract: Contract, name: string): Method {
    const accept = (result: unknown): unknown => {
      const cause = contract.schema && mismatch(contract.schema, result);
      if (cause) throw new GameFault(faultText(this.source, name, wrongResult(cause)));
      const { members, call = members && { members } } = contract;
      return call ? this.wrap(result, call, name) : result;
    };
    const reject = (error: unknown): never => {
      throw this.blame(error, contract, name);
    };
    return (...args) => {
      try {
        const result = run(...args);
        return result instanceof Promise ? result.then(accept).catch(reject) : accept(result);
      } catch (error) {
        return reject(error);
      }
    };
  }

  private blame(error: unknown, { refuses }: Contract, name: string): unknown {
    if (error instanceof GameFault || (refuses && error instanceof InputError)) return error;
    const Kind = refuses === 'always' ? InputError : GameFault;
    return new Kind(faultText(this.source, name, causeOf(error)), { cause: error });
  }
}

function wrongResult(cause: Text): Text {
  return msg('outside.wrongResult', 'its result is wrong ({cause})', { cause });
}
