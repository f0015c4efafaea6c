export const isReady = ({ status }: { status: 'pending' | 'ready' | 'failed' }) => status === 'ready';
