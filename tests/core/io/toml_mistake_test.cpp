#include "core/io/toml_value.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin {
namespace {

TEST(TomlMistake, ItsLineAndItsCauseAreNamedInPlainWords) {
  for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"100 L4 80 R3 50", "line 1: each line needs a key and \"=\""},
           {"a = 1\n100, left 4\n", "line 2: each line needs a key"},
           {"country: finland", "line 1: write \"=\" after a key"},
           {"notes='100 L4 don't cut 80'", "line 1: an apostrophe ends"},
           {"a = 1\nb = 2\nname = \"C\xf4te\"\n", "line 3: the file is not UTF-8 text; save it as"},
           {"\xff\xfe"
            "a",
            "line 1: the file is not UTF-8"},
           {"fullscreen = False", "line 1: write true or false"},
           {"effects_volume = 50%", "line 1: write the number alone"},
           {"width = 7,5", "line 1: a number is written as"},
           {"name = \u201cA\u201d", "line 1: its quotes are curly"},
           {"name = \"A\u201d\n", "line 1: its quotes are curly"},
           {"[sound]\na = 1\n[sound]\nb = 2\n", "line 3: this section is there twice"},
           {"[sound]\na = 1\n[sound]\n[video]\n", "line 3: this section is there twice"},
           {"a = 1\na = 2\nb = 3\n", "line 2: 'a' is there twice"},
           {"a = 1\rb = 2\r", "line 1: the lines end as on an old Mac"},
           {"# Mine\rb = 2\r", "line 1: the lines end as on an old Mac"},
           {"```toml\na = 1\n```", "line 1: this line is a Markdown fence"},
           {"country\u00a0= \"uk\"", "line 1: it has a no-break"},
           {"model = \"models\\car.glb\"", "line 1: a \\ in quotes"},
           {"rims = #ff0000\n", "line 1: there is no value"},
           {"effects volume = 5", "line 1: a key is one word"},
           {"[sound\n", "line 1: a section's name"},
           {"notes = [\n\"L4\"\n\"R3\"]", "line 3: a list is written"},
           {"notes = \"\"\"\nL4\nR3", "a quote is left open"}}) {
    EXPECT_THAT(error_from([source = text] { return TomlValue::parse(source, "a.toml"); }),
                testing::HasSubstr(cause))
        << text;
  }
}

}  // namespace
}  // namespace hairpin
