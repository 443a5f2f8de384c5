// Safari has had look-behind in regular expressions since 16.4. The build turns each such literal
// into a call of `RegExp`, and here those calls get an engine that is written in JavaScript.
import { RegExpCompat } from 'rerejs';

const LOOK_BEHIND = /\(\?<[=!]/;

/** `replace`, `split`, `matchAll` and the rest all go through `exec`. */
class LookBehindRegExp extends RegExp {
  private readonly engine: RegExp;

  constructor(pattern: string | RegExp, flags?: string) {
    super('', flags ?? (typeof pattern === 'string' ? '' : pattern.flags));
    const source = typeof pattern === 'string' ? pattern : pattern.source;
    Object.defineProperty(this, 'source', { value: source });
    this.engine = new RegExpCompat(source, this.flags);
  }

  override exec(text: string): RegExpExecArray | null {
    this.engine.lastIndex = this.lastIndex;
    const match = this.engine.exec(String(text));
    this.lastIndex = this.engine.lastIndex;
    return match;
  }
}

export function addLookBehind(): void {
  const Native = RegExp;
  const create = (_: unknown, [pattern, flags]: [string | RegExp, string?]): RegExp => {
    const source = pattern instanceof Native ? pattern.source : String(pattern);
    return new (LOOK_BEHIND.test(source) ? LookBehindRegExp : Native)(pattern, flags);
  };
  globalThis.RegExp = new Proxy<RegExpConstructor>(Native, {
    construct: create,
    apply: (target, _this, given: [string | RegExp, string?]) => create(target, given),
  });
}
