import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

function cell(value, column, row) {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c ${place} t="b"><v>${Number(value)}</v></c>`;
  return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`;
  const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
  return `<worksheet><sheetData>${data}</sheetData></worksheet>`;
}

/** An xlsx file. Each sheet is rows of values, or the XML of its rows. */
export function workbook(...sheets) {
  const each = (xml) => sheets.map((_, index) => xml(index + 1)).join('');
  const names = each((id) => `<sheet name="S${id}" sheetId="${id}" r:id="rId${id}"/>`);
  const targets = each(
    (id) =>
      `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${names}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${targets}</Relationships>`],
    ...sheets.map((rows, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(rows)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
