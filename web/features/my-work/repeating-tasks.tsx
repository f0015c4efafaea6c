export const RepeatingTasks = () => null;
