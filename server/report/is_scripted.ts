/** Whether an agent's name says that it plays a script. Such a run is never a measurement. */
export function isScripted(agent: string): boolean {
  return agent.startsWith("scripted:") || agent.startsWith("demo:");
}
