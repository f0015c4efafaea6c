export interface PanelProps {
  /** Asks again for the counts on the tabs. */
  onQueuesChanged: () => void;
}
