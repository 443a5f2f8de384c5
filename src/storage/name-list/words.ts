// What the cells of a class list say, in English, Portuguese, French and Chinese.

import { fold, plainLine } from '../../engine/text.ts';

/** A bare "Name" is whichever part the other columns leave, and a bare "Pupil" may hold numbers. */
export type Role = 'given' | 'surname' | 'full' | 'name' | 'pupil';

const PUPIL_WORDS =
  /\b(students?|pupils?|learners?|child(ren)?|participants?|alun[oa]s?|estudantes?|eleves?|etudiante?s?)\b|学生|學生|学员|同学/g;
const SMALL_WORDS = /\b(of|the|s|a|as|e|d[aeou]s?|l|et|and)\b|\s/g;
const HEADINGS: Readonly<Record<Role, RegExp>> = {
  given: /^(first(names?)?|givenname|forenames?|prenoms?|prenomusuel|primeironome|nomeproprio|名)$/,
  surname:
    /^(last(names?)?|surnames?|familyname|nomfamille|sobrenomes?|apelidos?|ultimonome|姓|姓氏)$/,
  full: /^(fullnames?|nomecompleto|nomcomplet|姓名|noms?prenoms?|prenoms?noms?|nomesobrenome|sobrenomenome|namesurname|(sur|last)name(first)?name|lastfirst|firstlastname)$/,
  name: /^(names?|noms?|nomes?|名字)$/,
  pupil: /^$/,
};

const TITLE_WORDS =
  /\b(class(es|e)?|turma|lista|liste|list|roster|register|chamada|grade|year|period|group|groupe|grupo|school|escola|colegio|college|ecole|lycee|teacher|professora?|professeur|total|e-?mail|effectif|page|pagina)\b|名单|名單|名册|年级|学校|班级|班主任|合计|总计|.班$/;

/** "6º A" or "6º ano B", whose number is no numbering. */
const CLASS_CODE = /^\d+ ?[oa°]?( ano| serie)?[ -]*[a-z]?$/;

const NUMBERING =
  /^((n[º°o]\.?|#|[(（])?\s?\d{1,12}(\s?[-–.)）、:．º°]+\s?|\s|(?=\p{Script=Han}))|[-–*•·▪◦①-⑳]\s?)/iu;
const EMAIL = /[<(]?[^\s@<>(),;]{1,64}@[^\s@<>(),;]+[>)]?/g;
const LONGEST_CELL = 200;

export function tidyCell(cell = ''): string {
  const line = plainLine(cell.trim().slice(0, LONGEST_CELL)).replace(/[\u200b\ufeff\u00ad]/g, '');
  return line.normalize().replace(/\s+/g, ' ').trim();
}

export function filledCells(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}

export function roleOf(cell: string): Role | undefined {
  const text = fold(tidyCell(cell));
  const words = text.replace(/[^\p{L}\d]+/gu, ' ');
  const withoutPupil = words.replace(PUPIL_WORDS, ' ');
  const rest = withoutPupil.replace(SMALL_WORDS, '');
  if (rest === '' && withoutPupil === words) return undefined;
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(rest));
}

/** Without its number in the list, and without an e-mail address. */
export function nameIn(cell = ''): string {
  const name = tidyCell(cell).replace(NUMBERING, '').replace(EMAIL, '');
  return name.replace(/^[\s,;"]+|[\s,;"]+$/g, '');
}

export function isNameLike(cell = ''): boolean {
  const name = nameIn(cell);
  return /^[\p{L}'’‘][\p{L}\p{M}\s.,'’‘·・()（）-]*$/u.test(name);
}

/** "Lista" and "Page" are surnames too, so further down a list a title needs a number or a colon. */
export function isTitle(line: string, isAtTop: boolean): boolean {
  const text = fold(nameIn(line));
  const hasWord = TITLE_WORDS.test(text) || text.search(PUPIL_WORDS) >= 0;
  if (text.includes(':') || tidyCell(line).startsWith('# ')) return true;
  if (!isAtTop) return TITLE_WORDS.test(text) && /\d/.test(text);
  const isSurname = /^\p{L}+ (page|lista?)$/u.test(text) && !/^class /.test(text);
  return (hasWord && !isSurname) || CLASS_CODE.test(fold(tidyCell(line))) || /\d{4}|^\d/.test(text);
}

const HAN = /^\p{Script=Han}+$/u;
const SUFFIX = /^(jr|sr|ii|iii|iv|junior|júnior|filho|neto)\.?$/i;

export function joinName(given: string, surname: string): string {
  if (HAN.test(given) && HAN.test(surname)) return surname + given;
  if (SUFFIX.test(given)) return `${surname} ${given}`.trim();
  // A column called "Name" may hold the whole name, beside one with the first.
  if (surname.startsWith(`${given} `)) return surname;
  return `${given} ${surname}`.trim();
}

/** "Silva, Ana" becomes "Ana Silva". */
export function inSpokenOrder(name: string): string {
  const parts = name.split(/\s?[,，]\s?/);
  // Chinese lists pad a name of two characters to the width of three.
  if (/^\p{Script=Han} \p{Script=Han}$/u.test(name)) return name.replace(' ', '');
  return parts.length === 2 ? joinName(parts[1], parts[0]) : name;
}
