// The words that banks use, in each language that we read. They are model-written.
// Each entry is a regular expression over folded text: lower case, with no accents.
import { capitalised, fold } from '../../../engine/text.ts';

const ENGLISH = {
  // Titles of columns, names of JSON fields and labels of lines
  question: 'questions?|prompt|stem|statement',
  number: 'id|no|nr|num|number|#',
  choice: 'answer option|answer choice|answer|option|choice|alternative|opt|op|ans',
  choices:
    'options|choices|alternatives|answer options|answer choices|possible answers|items$|pairs$',
  answer: 'answers?|ans',
  correct: 'correct|right|key|answer key|solution',
  wrong: 'incorrect|wrong|distractors?',
  place: '#|numbers?|letters?|choose at least one',
  fromZero: '(0|zero) (based|indexed)|from (0|zero)',
  term: 'term|word|front',
  meaning: 'meaning|definition|translation|back',
  passage: 'passage|context|scenario|reading',
  code: 'code|snippet',
  explanation: 'explanations?|feedback|rationale',
  seconds: 'time|timer|seconds|secs|duration',
  topic: 'topic|category|subject',
  level: 'level|difficulty',
  type: 'type|kind',
  media: 'image|img|picture|audio|video|media',
  // Values
  true: 'true',
  false: 'false',
  yesOrNo: 'yes|no',
  easy: 'easy',
  medium: 'medium',
  hard: 'hard|difficult',
  // Wording that depends on the order of the choices, or on a picture
  and: 'and|or|nor',
  only: 'only|both|neither|either',
  allOrNone: 'all|none|both|neither|any|either',
  theOthers: 'above|below|these|them|others|previous|listed',
  allAlone: 'both|neither|all',
  choiceNamed: 'options?|choices?|answers?( is)?',
  picture:
    '(this|following) (picture|image|photo|diagram)|(picture|image|photo|diagram|figure|graph) (above|below)',
};

export type Term = keyof typeof ENGLISH;

const VOCABULARY: Record<string, Record<Term, string>> = {
  en: ENGLISH,
  pt: {
    question: 'perguntas?|questao|enunciado',
    number: 'numero|n',
    choice: 'opcao|alternativa|resposta|alt',
    choices: 'opcoes|alternativas',
    answer: 'respostas?',
    correct:
      '((numero|letra) (da )?)?((resposta|alternativa|opcao|indice) )?(correc?t[ao]|cert[ao])|gabarito',
    wrong: '((resposta|alternativa|opcao)s? )?(errad|incorrec?t)as?',
    place: 'numero|letra',
    fromZero: 'a partir de (0|zero)',
    term: 'termo|palavra',
    meaning: 'significado|definicao|traducao',
    passage: 'contexto|texto de apoio|texto base',
    code: 'codigo',
    explanation: 'explicacao|justificativa|comentario',
    seconds: 'tempo|segundos',
    topic: 'tema|categoria|assunto|materia|disciplina',
    level: 'nivel|dificuldade',
    type: 'tipo',
    media: 'imagem',
    true: 'verdadeiro|verdadeira|certo',
    false: 'falso|falsa|errado',
    yesOrNo: 'sim|nao',
    easy: 'facil',
    medium: 'medi[oa]',
    hard: 'dificil',
    and: 'e|ou|nem',
    only: 'apenas|somente',
    allOrNone: 'tod[ao]s|nenhuma?|amb[ao]s',
    theOthers: 'anteriores|acima|abaixo|alternativas|opcoes|respostas',
    allAlone: 'amb[ao]s|tod[ao]s|n\\.?d\\.?a',
    choiceNamed: 'alternativas?|letra|opcao',
    picture:
      '(figura|imagem|grafico|diagrama) (abaixo|acima|a seguir)|(nesta|seguinte) (figura|imagem)',
  },
  es: {
    question: 'preguntas?|enunciado',
    number: 'numero|nro',
    choice: 'opcion|respuesta|alternativa|opc',
    choices: 'opciones|alternativas',
    answer: 'respuestas?',
    correct: '((respuesta|opcion|alternativa|indice|numero|letra) )?correct[ao]|solucion',
    wrong: '((respuesta|opcion)(s|es)? )?incorrectas?',
    place: 'numero|letra',
    fromZero: 'desde (0|cero)',
    term: 'termino|palabra',
    meaning: 'significado|definicion|traduccion',
    passage: 'contexto|lectura|pasaje',
    code: 'codigo',
    explanation: 'explicacion|justificacion|retroalimentacion',
    seconds: 'tiempo|segundos',
    topic: 'tema|categoria|materia|asignatura',
    level: 'nivel|dificultad',
    type: 'tipo',
    media: 'imagen',
    true: 'verdadero|verdadera|cierto',
    false: 'falso|falsa',
    yesOrNo: 'si|no',
    easy: 'facil',
    medium: 'medi[oa]|intermedi[oa]',
    hard: 'dificil',
    and: 'y|o|ni',
    only: 'solo|solamente',
    allOrNone: 'tod[ao]s|ningun[ao]?|amb[ao]s',
    theOthers: 'anteriores|opciones|respuestas|ellas|estas|correctas?',
    allAlone: 'amb[ao]s|tod[ao]s',
    choiceNamed: 'opcion(es)?|respuestas?|inciso',
    picture:
      '(figura|imagen|grafic[oa]|diagrama) (de abajo|de arriba|siguiente|anterior)|(esta|siguiente) (figura|imagen|grafic[oa])',
  },
  fr: {
    question: 'questions?|enonce|intitule',
    number: 'numero',
    choice: 'reponse|choix|proposition',
    choices: 'choix|propositions',
    answer: 'reponses?',
    correct:
      '((numero|lettre) de la )?(bonnes? reponses?|reponses? correctes?)|(numero|lettre) correcte?|correcte|corrige',
    wrong: 'mauvaises? reponses?|reponses? (fausse|incorrecte)s?',
    place: 'numero|lettre',
    fromZero: 'a partir de (0|zero)',
    term: 'terme|mot',
    meaning: 'sens|definition|traduction',
    passage: 'contexte|extrait',
    code: 'code',
    explanation: 'explication|justification|commentaire',
    seconds: 'temps|duree|secondes',
    topic: 'theme|categorie|sujet|matiere',
    level: 'niveau|difficulte',
    type: 'type',
    media: 'image',
    true: 'vrai|vraie',
    false: 'faux|fausse',
    yesOrNo: 'oui|non',
    easy: 'facile',
    medium: 'moyen(ne)?',
    hard: 'difficile',
    and: 'et|ou|ni',
    only: 'seulement|uniquement',
    allOrNone: 'tou(te)?s|tout|aucune?',
    theOthers: 'ci.dess(o)?us|precedent(e)?s?|reponses?|propositions?',
    allAlone: 'les deux|tou(te)?s',
    choiceNamed: 'reponses?|propositions?|choix',
    picture:
      '(figure|image|schema|graphique|photo) (ci.dess(o)?us|ci.contre|suivante?)|cette (figure|image|photo)',
  },
  de: {
    question: 'fragen?|fragetext|aufgabe',
    number: 'nummer',
    choice: 'antwort|auswahl|antwortmoglichkeit',
    choices: 'optionen|antwortmoglichkeiten|auswahl',
    answer: 'antwort(en)?',
    correct: '(richtig|korrekt)(e|er)?|losung',
    wrong: 'falsche?',
    place: 'nummer|buchstabe',
    fromZero: 'ab (0|null)',
    term: 'begriff|wort',
    meaning: 'bedeutung|definition|ubersetzung',
    passage: 'kontext|lesetext',
    code: 'quelltext',
    explanation: 'erkla(e)?rung|begrundung|erlauterung',
    seconds: 'zeit|sekunden|dauer',
    topic: 'thema|kategorie|fach',
    level: 'schwierigkeit(sgrad)?|stufe',
    type: 'typ|fragetyp',
    media: 'bild',
    true: 'wahr|richtig',
    false: 'falsch',
    yesOrNo: 'ja|nein',
    easy: 'leicht|einfach',
    medium: 'mittel',
    hard: 'schwer|schwierig',
    and: 'und|oder|noch',
    only: 'nur|weder',
    allOrNone: 'alles?|keine[rs]?|beides?|nichts',
    theOthers: 'oben|obigen?|genannten?|antworten|aussagen|davon',
    allAlone: 'beides?|alles?',
    choiceNamed: 'antwort(en)?|aussage',
    picture:
      '(folgende|diese|obige|untenstehende)[nmrs]? (abbildung|bild|grafik|diagramm)|(abbildung|bild|grafik) (unten|oben)',
  },
  zh: {
    question: '题目|题干|问题|试题|题目内容|題目|問題',
    number: '序号|编号|题号|題號',
    choice: '选项|答案|選項',
    choices: '选项|選項',
    answer: '答案',
    correct: '正确(答案|选项)?(序号|字母)|正确答案|正确选项|参考答案|标准答案|正確答案',
    wrong: '错误答案|错误选项|干扰项',
    place: '序号|字母',
    fromZero: '从 0',
    term: '术语|单词|词语',
    meaning: '释义|定义|意思',
    passage: '材料|阅读材料|文章',
    code: '代码',
    explanation: '解析|答案解析|试题解析|解释',
    seconds: '时间|时限',
    topic: '主题|分类|类别|知识点|章节',
    level: '难度|難度',
    type: '题型|类型|题目类型',
    media: '图片|圖片',
    true: '正确|对|正確|對|√',
    false: '错误|错|錯誤|錯|×',
    yesOrNo: '是|否',
    easy: '简单|容易|易',
    medium: '中等|中|一般',
    hard: '困难|难',
    and: '和|或|与|、',
    only: '只有|仅',
    allOrNone: '以上|上述|前面',
    theOthers: '都|均|皆|全|所有',
    allAlone: '都对|都不对|都是|都不是|全部',
    choiceNamed: '选项|选|答案(是|为)?',
    picture: '下图|上图|如图|图中|下圖|如圖',
  },
};

/** Chinese has no spaces, so only letters of an alphabet can continue a word. */
export const WORD_START = '(?<![a-z])';
export const WORD_END = '(?![a-z])';

/** The source of a pattern for these terms in any language. It captures nothing. */
export function anyOf(...terms: Term[]): string {
  const sources = Object.values(VOCABULARY).flatMap((words) => terms.map((term) => words[term]));
  return `(?:${sources.join('|').replaceAll('(', '(?:')})`;
}

/** Tests whether a text is one of these terms and no more, but for a closing mark. */
export function matcherFor(...terms: Term[]): (text: string) => boolean {
  const pattern = new RegExp(`^${anyOf(...terms)}[.!。]?$`);
  return (text) => pattern.test(fold(text));
}

export const isTruthValue = matcherFor('true', 'false');
export const isTrue = matcherFor('true');

/** True and false as choices, in the language that has most of these words. */
export function truthChoices(words: readonly string[]): string[] {
  const used = [...new Set(words.map(fold))];
  const pairs = Object.values(VOCABULARY).map((terms) =>
    [terms.true, terms.false].map((forms) => forms.split('|')),
  );
  const known = (pair: string[][]): number =>
    pair.flat().filter((form) => used.includes(form)).length;
  const [best] = pairs.sort((one, other) => known(other) - known(one));
  return best.map(([first]) => capitalised(first));
}
