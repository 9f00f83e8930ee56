site_name: Last Mover
site_description: Why moving last wins games that look fair, with every number checkable.
# Where the site is published, such as https://example.org/last-mover/. It may stay empty.
site_url: ""

# No web fonts and no repo_url: either would make the theme call a third party.
theme:
  name: material
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [navigation.footer, toc.integrate]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false
  # The part of `nav` whose pages look like the essay.
  explainers: Go deeper
extra_css:
  - assets/site.css

plugins:
  # A page's `tags` are the words that should find it first.
  - search:
      # A query's words match as beginnings, so "a" would find "adviser". Such words are gaps too.
      separator: >-
        (?:['’]s\b|\b(?:[AaIi]|an|and|do|in|is|it|my|of|on|or|the|to)\b|[\s\-_'’,.:;!?()“”])+
      # With the theme's weights, one word of a query in a tag would outweigh all its other words.
      fields: { title: { boost: 10 }, tags: { boost: 30 } }

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - smarty
  - tables
  - toc: { permalink: true, toc_depth: 2 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.superfences

# The build checks links itself, and names the line.
validation:
  nav: { omitted_files: warn }
  links: { not_found: ignore }

nav:
  - The essay: index.md
  - Go deeper:
      - Penney's game:
          - Choose second and win: penney/index.md
          - The long wait: penney/waits.md
          - Quick against slow: penney/upsets.md
          - How to reply: penney/replies.md
          - How to open: penney/openings.md
          - Long against short: penney/lengths.md
          - A bent coin: penney/bias.md
          - Change the rules: penney/variants.md
          - With a pack of cards: penney/cards.md
          - What simulation can settle: penney/laboratory.md
      - The dice duel:
          - Two throws each: reroll/index.md
          - How bold to be: reroll/thresholds.md
          - A sure thing, or a gamble?: reroll/gamble.md
          - More seats, more throws: reroll/seats.md
          - What a look is worth: reroll/information.md
      - The Price Is Right:
          - The big wheel: showdown.md
      - Heads or tails:
          - Last one standing: heads-or-tails/index.md
          - Where the wins come from: heads-or-tails/rounds.md
          - When it pays: heads-or-tails/profit.md
          - Pillars and copycats: heads-or-tails/spoilers.md
      - Yahtzee:
          - Play against us: yahtzee/play.md
          - Score pad and adviser: yahtzee/adviser.md
          - Solving it solo: yahtzee/index.md
          - Openings that surprise: yahtzee/openings.md
          - Chasing a target: yahtzee/targets.md
          - Same dice, three ways: yahtzee/risk.md
          - What going second is worth: yahtzee/duel.md
          - The game out of reach: yahtzee/out-of-reach.md
          - How to beat your family: yahtzee/family.md
      - Pig:
          - Make it fair: pig.md
      - Deals:
          - Two shops: deals/shops.md
          - Haggling: deals/haggling.md
          - Contestants' Row: deals/bidding.md
      - The last word:
          - Winning with fewer votes: voting.md
          - Does it happen in real life?: real-life.md
          - First or last?: first-or-last.md
  - Tools and manual:
      - Teach it:
          - A lesson on Penney's game: teach.md
          - Penney's game, to project: teach/penney-screen.md
          - A lesson on Pig: teach/pig.md
          - Pig, to project: teach/pig-screen.md
          - Pig, for a pair of pupils: teach/pairs.md
      - Try it yourself:
          - A conjecture fails: notebooks/hierarchy.ipynb
          - Test your own conjecture: notebooks/conjecture.ipynb
          - Is your game fair?: notebooks/fair.ipynb
          - Explore the results: notebooks/explore.ipynb
          - Query the data: console.md
      - Check our work:
          - The essay's small print: small-print.md
          - Checking the articles: claims.md
          - The data: data.md
          - Using the file: using.md
          - Sources, and how to cite: sources.md
      - Rebuild it:
          - Commands and functions: project/commands.md
          - Solve your own game: project/turns.md
          - Add a game: project/add-a-game.md
          - Writing pages: project/writing.md
          - Publish it: project/publishing.md
          - How the build works: project/architecture.md
          - Speed: project/speed.md
