// The library reads values and drops their styles, so 50% would be 0.5 and 10² would be 102. This
// writes what a style adds to the meaning into the cell's own text.
import { decodeXML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';
import { format, getFormatFromId, isDateFormat } from 'numfmt';

/** Built-in formats that mean the same in every country. The short date, 14, does not. */
const PORTABLE_IDS = [
  1, 2, 3, 4, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 21, 37, 38, 39, 40, 45, 46, 47, 48,
];
/** Excel's own limit. */
const MAX_CODE_LENGTH = 255;
const MAX_SHOWN_LENGTH = 50;
const DAYS_FROM_1900_TO_1904 = 1462;

const DECLARED_FORMAT = /<(?:\w+:)?numFmt\s[^<]*/g;
const CELL_STYLE = /<(?:\w+:)?xf\b[^<]*/g;
/** Its prefix, attributes and value. A formula is dropped. */
const NUMBER_CELL =
  /<(\w+:|)c(\s[^<>]*)>\s*(?:<\1f\b[^<]*(?:<\/\1f>\s*)?)?<\1v>([-+.\dEe]+)<\/\1v>/g;
/** From a run's style to the start of its text, and that text if it is the ending of "1st". */
const RAISED_OR_LOWERED =
  /vertAlign val="(super|sub)script".{0,500}?<(?:\w+:)?t\b[^<>]*>(st<|nd<|rd<|th<)?/gs;

function withSign(run: string, way: string, ordinal: string | undefined): string {
  if (ordinal) return run;
  return run + (way === 'sub' ? '_' : '^');
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}

/** Those that follow `cellXfs` are for conditional formatting, and may reuse an id. */
function declaredFormats(xml: string): Map<number, string> {
  const tags = xml.slice(0, xml.indexOf('cellXfs')).match(DECLARED_FORMAT) ?? [];
  return new Map(
    tags.map((tag) => [
      Number(attribute(tag, 'numFmtId')),
      decodeXML(attribute(tag, 'formatCode') ?? ''),
    ]),
  );
}

/** By style: the code of its number format, unless the bare number is the better reading. */
function formatCodes(xml: string): (string | undefined)[] {
  const declared = declaredFormats(xml);
  const styles = xml.slice(xml.indexOf('cellXfs'), xml.lastIndexOf('cellXfs'));
  return (styles.match(CELL_STYLE) ?? []).map((tag) => {
    const id = Number(attribute(tag, 'numFmtId'));
    const code = declared.get(id) ?? (PORTABLE_IDS.includes(id) ? getFormatFromId(id) : 'General');
    return /^(general|@|)$/i.test(code) || code.length > MAX_CODE_LENGTH ? undefined : code;
  });
}

export class Styles {
  private readonly codes: (string | undefined)[];
  private readonly countsFrom1904: boolean;

  constructor(parts: ReadonlyMap<string, string>) {
    this.codes = formatCodes(parts.get('xl/styles.xml') ?? '');
    this.countsFrom1904 = /date1904=["'](1|true)/.test(parts.get('xl/workbook.xml') ?? '');
  }

  applyTo(xml: string): string {
    const signed = xml.replace(RAISED_OR_LOWERED, withSign);
    if (!this.codes.some(Boolean)) return signed;
    return signed.replace(NUMBER_CELL, (cell, prefix, attributes, value) => {
      const text = this.shown(attributes, Number(value));
      if (!text) return cell;
      const place = attribute(attributes, 'r');
      return `<${prefix}c r="${place}" t="str"><${prefix}v>${escapeUTF8(text)}</${prefix}v>`;
    });
  }

  /** Nothing if the cell is no formatted number, or its format is broken or hides it. */
  private shown(attributes: string, value: number): string | undefined {
    const code = this.codes[Number(attribute(attributes, 's') ?? 0)];
    if (!code || (attribute(attributes, 't') ?? 'n') !== 'n') return undefined;
    const offset =
      this.countsFrom1904 && value >= 1 && isDateFormat(code) ? DAYS_FROM_1900_TO_1904 : 0;
    const text = format(code, value + offset, { throws: false, invalid: '', overflow: '' });
    return text.length > MAX_SHOWN_LENGTH ? undefined : text.trim().replace(/\s+/g, ' ');
  }
}
