/** Every process on this machine, as `ps` lists it. */
export async function processTable() {
  const { stdout } = await new Deno.Command("ps", { args: ["-A", "-ww", "-o", "pid=,ppid=,rss=,args="] })
    .output();
  return new TextDecoder().decode(stdout).trim().split("\n").map((line) => {
    const [pid, parent, residentKiB, ...words] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), residentKiB: Number(residentKiB), words };
  });
}

/** The `deno serve` process that this launcher started. */
export async function serverOf(launcher: number) {
  return (await processTable()).find(({ parent, words }) => parent === launcher && words.includes("serve"));
}
