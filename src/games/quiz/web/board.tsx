import '../web.css';
import '../web-card.css';
import { h } from 'preact';
import { boardByMode } from '../../../ui/modes.ts';
import { DuelBoard } from '../duel/web.tsx';
import { PartyBoard } from '../party/web.tsx';
import type { QuizScenes } from '../presenter/index.ts';
import type { Target } from '../scene.ts';

export const Board = boardByMode<QuizScenes, Target>(h, { classic: DuelBoard, party: PartyBoard });
