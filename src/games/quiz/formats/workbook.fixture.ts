import { escapeUTF8 } from 'entities/escape';
import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

function cell(value, column, row, formats) {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (value.format) {
    if (!formats.includes(value.format)) formats.push(value.format);
    const formula = value.formula ? `<f>${value.formula}</f>` : '';
    return `<c ${place} s="${formats.indexOf(value.format)}">${formula}<v>${value.value}</v></c>`;
  }
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c ${place} t="b"><v>${Number(value)}</v></c>`;
  const runs = value.startsWith('<r>') ? value : `<t>${value}</t>`;
  return `<c ${place} t="inlineStr"><is>${runs}</is></c>`;
}

/** A format is its code, or the number of a built-in one. */
function stylesXml(formats) {
  const idOf = (format, index) => (typeof format === 'number' ? format : 164 + index);
  const declared = (format, index) =>
    typeof format === 'number'
      ? ''
      : `<numFmt numFmtId="${idOf(format, index)}" formatCode="${escapeUTF8(format)}"/>`;
  const used = formats.map((format, index) => `<xf numFmtId="${idOf(format, index)}"/>`);
  const codes = `<numFmts>${formats.map(declared).join('')}</numFmts>`;
  return `<styleSheet>${codes}<cellXfs>${used.join('')}</cellXfs></styleSheet>`;
}

function sheetXml(rows, formats) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row, formats)).join('')}</row>`;
  const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
  return `<worksheet><sheetData>${data}</sheetData></worksheet>`;
}

/** An xlsx file. Each sheet is rows of values or `{ value, format, formula? }`, or the XML of its rows. */
export function workbook(...sheets) {
  const each = (xml) => sheets.map((_, index) => xml(index + 1)).join('');
  const names = each((id) => `<sheet name="S${id}" sheetId="${id}" r:id="rId${id}"/>`);
  const targets = each(
    (id) =>
      `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  const shared = ['styles', 'sharedStrings'].map(
    (name) => `<Relationship Id="${name}" Type="${RELATIONS}/${name}" Target="${name}.xml"/>`,
  );
  const formats = [0];
  const parts = [
    ['[Content_Types].xml', '<Types/>'],
    [
      '_rels/.rels',
      `<Relationships><Relationship Id="book" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    ],
    ['xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${names}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${targets}${shared.join('')}</Relationships>`],
    ...sheets.map((rows, index) => [
      `xl/worksheets/sheet${index + 1}.xml`,
      sheetXml(rows, formats),
    ]),
    ['xl/styles.xml', stylesXml(formats)],
    ['xl/sharedStrings.xml', '<sst></sst>'],
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
