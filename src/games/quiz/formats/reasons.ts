// Why a format's reader skips a question. A reader returns a reason's key instead of a draft.
import { msg } from '../../../engine/messages.ts';
import { missingField, NOT_A_QUESTION } from '../questions/schema.ts';

export const SKIP_REASONS = {
  // Any format
  needsMedia: msg('quiz.skip.needsMedia', 'it needs a picture, sound or video'),
  essay: msg('quiz.skip.essay', 'it is an essay, which only a person can mark'),
  otherKind: msg('quiz.skip.otherKind', 'it is a kind of question that Tickcade does not have'),
  severalGaps: msg('quiz.skip.severalGaps', 'it has several gaps: make a question of each'),
  notPairs: msg('quiz.skip.notPairs', 'each pair must be written as left -> right'),
  unclearNumber: msg(
    'quiz.skip.unclearNumber',
    'the answer is not clearly a number: write it as 1000 or 1.5, with no unit',
  ),
  severalNumbers: msg('quiz.skip.severalNumbers', 'several different numbers are right'),
  keyNamesNothing: msg('quiz.skip.keyNamesNothing', 'the right answer names none of the choices'),
  itemTooLong: msg(
    'quiz.skip.itemTooLong',
    'it is far too long, perhaps because a picture is embedded in it',
  ),
  notAQuestion: NOT_A_QUESTION,
  unfinished: msg('quiz.skip.unfinished', 'it is marked as unfinished'),

  // Aiken
  noChoices: msg('quiz.skip.noChoices', 'no choices such as "A) ..." stand before its ANSWER line'),
  lettersOutOfOrder: msg(
    'quiz.skip.lettersOutOfOrder',
    'the choices are not lettered A, B, C in order',
  ),
  answerNotALetter: msg(
    'quiz.skip.answerNotALetter',
    'ANSWER must give the letter or the text of a choice',
  ),
  keyDisagrees: msg('quiz.skip.keyDisagrees', 'two different choices are given as the answer'),
  noAnswerLine: msg('quiz.skip.noAnswerLine', 'it has no ANSWER line and no marked choice'),

  // GIFT
  bareEquals: msg('quiz.skip.bareEquals', 'an = may belong to a choice: write it as \\='),
  noSign: msg('quiz.skip.noSign', 'no = marks the answer in its braces'),
  noBraces: msg('quiz.skip.noBraces', 'it has no answers in braces'),
  braceNotClosed: msg('quiz.skip.braceNotClosed', 'its brace is never closed'),
  secondBrace: msg(
    'quiz.skip.secondBrace',
    "it has a second '{': leave a blank line between questions, or write \\'{'",
  ),

  // Moodle XML
  damagedXml: msg('quiz.skip.damagedXml', 'its XML is damaged'),

  // Open Trivia DB
  wrongNotAList: msg('quiz.skip.wrongNotAList', '"incorrect_answers" is not a list'),
  damagedEncoding: msg('quiz.skip.damagedEncoding', 'its URL or Base64 encoding is damaged'),
  noCorrectAnswer: missingField('"correct_answer"'),

  // OpenTriviaQA
  noCaret: msg('quiz.skip.noCaret', 'no line starting with ^ gives the right answer'),
  manyCarets: msg('quiz.skip.manyCarets', 'more than one line starts with ^'),
  noQuestionLine: msg('quiz.skip.noQuestionLine', 'no #Q line stands before it'),

  // python-game-sockets
  opcoesNotByLetter: msg('quiz.skip.opcoesNotByLetter', '"opcoes" must give the choices by letter'),
  respostaNotALetter: msg('quiz.skip.respostaNotALetter', '"resposta_correta" must be a letter'),
  sameLetter: msg('quiz.skip.sameLetter', 'two choices have the same letter'),
  respostaNamesNothing: msg(
    'quiz.skip.respostaNamesNothing',
    '"resposta_correta" names none of the choices',
  ),
  noPergunta: missingField('"pergunta"'),

  // Sheets
  hiddenSheet: msg('quiz.skip.hiddenSheet', 'the sheet is hidden: show it to have it asked'),
  hiddenRow: msg(
    'quiz.skip.hiddenRow',
    'the row is hidden or filtered out: show it to have it asked',
  ),
  noKey: msg('quiz.skip.noKey', 'no right answer is given'),
  typedOrCards: msg(
    'quiz.skip.typedOrCards',
    'the answer could be typed, or picked from the other answers: say which, with --answers typed or --answers flashcards',
  ),
  extraCells: msg(
    'quiz.skip.extraCells',
    'it has more cells than the header: put quotation marks around text with a separator',
  ),
  ambiguousKey: msg(
    'quiz.skip.ambiguousKey',
    'the key could be the position of a choice or its text: title the column "Correct number" or use letters',
  ),
  keysFromZero: msg(
    'quiz.skip.keysFromZero',
    'the keys could count from 0 or from 1: say which, with --keys from-0 or --keys from-1',
  ),
};

export type SkipReason = keyof typeof SKIP_REASONS;
