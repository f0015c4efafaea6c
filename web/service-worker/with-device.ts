import { Device } from '../store/device';
import { Replica, type Owner } from '../store/replica';

async function closing<Database extends Device | Replica>(
  database: Database,
  work: (database: Database) => Promise<unknown>,
): Promise<void> {
  try {
    await work(database);
  } finally {
    database.close();
  }
}

export const withDevice = (work: (device: Device) => Promise<unknown>) => closing(new Device(), work);

export const withReplica = (owner: Owner, work: (replica: Replica) => Promise<unknown>) =>
  closing(new Replica(owner), work);
