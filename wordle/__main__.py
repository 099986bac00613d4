from wordle.cli import main

raise SystemExit(main())
