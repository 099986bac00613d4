"""Plays many games in one tab, and counts what the tab holds on to."""

GAMES = """async count => {
  const press = key =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  const click = selector => document.querySelector(selector).click();
  const pause = () => new Promise(done => setTimeout(done));
  for (let game = 0; game < count; game++) {
    for (const key of ['slate', 'round', 'chimp'].flatMap(word => [...word, 'Enter'])) press(key);
    click('[data-mark]');
    click('[data-action="ask_to_resign"]');
    click('[data-action="confirm"]');
    if (game % 50 === 0) click('[data-action="statistics"]'), click('dialog .close');
    while (document.querySelector('.result').hidden) await pause();
    click('.next [href*=practice]');
    const deadline = Date.now() + 10_000;
    while (document.querySelector('[data-board] [data-mark]') || !loading.hidden) {
      if (Date.now() > deadline) throw new Error(`Game ${game + 1} did not start`);
      await pause();
    }
  }
}"""

PYTHON_OBJECTS = """async () => {
  const python = await wordleRuntime.loadPyodide();
  return python.runPython('import gc; gc.collect(); len(gc.get_objects())');
}"""


def holdings_after(page, games):
    page.evaluate(GAMES, games)
    page.wait_for_timeout(300)
    session = page.context.new_cdp_session(page)
    objects = page.evaluate(PYTHON_OBJECTS)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    counters = session.send("Memory.getDOMCounters")
    return {
        "nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "Python objects": objects,
        "JavaScript kB": session.send("Runtime.getHeapUsage")["usedSize"] // 1000,
    }
