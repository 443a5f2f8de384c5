export { PlotView } from './plot.tsx';
export { TableView } from './table.tsx';
