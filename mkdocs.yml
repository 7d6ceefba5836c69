site_name: 선형 회귀 한 걸음씩
site_description: 손 계산에서 텐서플로까지, 모든 예제를 실행해 확인한 선형 회귀 교재입니다.
site_url: !ENV [SITE_URL, null]

nav:
  - Home: index.md
  - start.md
  - python.md
  - primer.md
  - Week 3:
      - week3/least-squares.md
      - week3/numpy.md
      - derivation.md
      - week3/lab.ipynb
  - Week 4:
      - week4/mean-squared-error.md
      - week4/gradient-descent.md
      - week4/lab.ipynb
  - Week 5:
      - week5/training-loop.md
      - week5/multiple-regression.md
      - week5/keras.md
      - week5/lab.ipynb
  - your-data.md
  - The exam:
      - review.md
      - course-code.md
      - exam.md
      - problems.md
  - Beyond the course:
      - real-data.md
      - features.md
      - overfitting.md
      - uncertainty.md
      - regression-table.md
  - Reference:
      - reference/glossary.md
      - reference/troubleshooting.md
      - reference/api.md
      - reference/about.md

exclude_docs: |
  /data/
  /figures/
  /glossary/
  /exercises/
  /maintainers/
  /notation/
  /questions/

watch: [src/linreg, src/bookbuild/web/templates, src/bookbuild/mkdocs_site/theme]
hooks: [src/bookbuild/mkdocs_site/hooks.py]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: src/bookbuild/mkdocs_site/theme
  font: false # no requests to Google Fonts
  favicon: assets/icon.svg
  icon:
    logo: material/chart-scatter-plot
  features: [navigation.footer, navigation.sections]
  palette:
    - scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: 어두운 화면으로}
    - scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: 밝은 화면으로}

extra:
  generator: false
  published_at: !ENV [SITE_URL, ""] # `mkdocs serve` replaces site_url with a local address

extra_css:
  - assets/site/book.css
  - assets/site/frame.css
  - assets/practice/practice.css
  - assets/explorers/explorers.css
  - assets/python/python.css

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {toc_depth: 3}

plugins:
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      ignore: ["*.md"] # otherwise it parses every page to see whether it is a notebook
      execute: false # the labs already hold the outputs of the build's own run
      allow_errors: false
      cache: false
  - mkdocstrings:
      enable_inventory: false
      custom_templates: src/bookbuild/mkdocs_site/templates
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            docstring_section_style: list
  - i18n:
      docs_structure: folder
      fallback_to_default: true # for the shared assets; a missing page fails the parity check
      languages:
        - locale: ko
          name: 한국어
          default: true
          nav_translations:
            Home: 처음
            Week 3: 3주차
            Week 4: 4주차
            Week 5: 5주차
            The exam: 시험 대비
            Beyond the course: 수업 범위 밖
            Reference: 찾아보기
        - locale: en
          name: English
          site_name: Linear Regression, Step by Step
          site_description: Linear regression from a hand calculation to TensorFlow, with every example run and checked.
          theme:
            palette:
              - toggle: {name: Switch to dark mode}
              - toggle: {name: Switch to light mode}
