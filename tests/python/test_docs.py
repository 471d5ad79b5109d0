from examples import run_examples


def test_the_examples_print_what_the_page_shows(tmp_path):
    run_examples("docs/python.md", "## Triton", tmp_path, after=False)
