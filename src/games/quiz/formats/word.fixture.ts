import { escapeUTF8 } from 'entities/escape';
import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const NAMES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:m="${SCHEMAS}/officeDocument/2006/math"`;

const level = (depth, kind, text) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${kind}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const LISTS = `<w:abstractNum w:abstractNumId="0">
  ${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
  <w:num w:numId="2"><w:abstractNumId w:val="0"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`;

export const run = (text, style = '') =>
  `<w:r><w:rPr>${style}</w:rPr><w:t>${escapeUTF8(text)}</w:t></w:r>`;
export const line = (text) => `<w:p>${run(text)}</w:p>`;

/** Depth 0 is numbered and depth 1 lettered. List 2 starts the numbers again. */
export const item = (depth, text, list = 1) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>${run(text)}</w:p>`;

export function table(rows) {
  const row = (cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${line(cell)}</w:tc>`).join('')}</w:tr>`;
  return `<w:tbl>${rows.map(row).join('')}</w:tbl>`;
}

/** A docx file of these paragraphs and tables. */
export function wordFile(...blocks) {
  return zipSync({
    'word/document.xml': strToU8(
      `<w:document ${NAMES}><w:body>${blocks.join('')}</w:body></w:document>`,
    ),
    'word/numbering.xml': strToU8(`<w:numbering ${NAMES}>${LISTS}</w:numbering>`),
  });
}
