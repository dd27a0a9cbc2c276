import re

from annotator.templatetags.modules import module, with_imports


def test_static_imports_are_followed_once_and_lazy_ones_are_left(settings, tmp_path):
    sources = {
        "page/main.js": 'import {\n  a,\n} from "../lib/a.js";\nimport "./b.js";\nimport("./later.js");\n',
        "page/b.js": 'import { a } from "../lib/a.js";\n',
        "lib/a.js": 'export { c } from "./c.js";\n',
        "lib/c.js": 'import { main } from "../page/main.js";\n',
    }
    for name, source in sources.items():
        path = tmp_path / "static" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    settings.ASSETS = tmp_path
    assert with_imports("page/main.js") == ["page/main.js", "lib/a.js", "page/b.js", "lib/c.js"]


def test_a_page_names_its_script_and_preloads_the_rest():
    tags = re.findall(r'<\w+ \w+="(\w+)" \w+="/static/\w+/js/(.*?)">', module("js/lib/flags.js"))
    assert tags == [("module", "lib/flags.js"), ("modulepreload", "lib/i18n.js")]
