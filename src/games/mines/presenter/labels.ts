// Labels that more than one screen shows.
import { msg } from '../../../engine/messages.ts';

export const ANALYSE = msg('mines.command.analyse', 'Analyse a position');
export const ASSIST_MODE = msg('mines.command.assistMode', 'Assist mode');
export const DRAW_MASK = msg('mines.command.drawMask', 'Draw a mask');
export const EQUATIONS = msg('mines.equations.title', 'Equations');
export const FLAG_MODE = msg('mines.command.flagMode', 'Flag mode');
export const HINT = msg('mines.command.hint', 'Hint');
export const MASK = msg('mines.status.mask', 'Mask');
export const ODDS = msg('mines.command.odds', 'Odds');
export const REVIEW = msg('mines.command.review', 'Review');
export const TIME = msg('mines.status.time', 'Time');
