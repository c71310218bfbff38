#include "import/user_files/note_tokens.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/io/files.h"
#include "core/text.h"

namespace hairpin::importer {
namespace {

bool is_note_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }
bool is_apostrophe(char32_t letter) { return letter == '\'' || letter == U'\u2019'; }

/// Accepts letters of any alphabet, but not punctuation, arrows or emoji.
bool is_note_letter(char32_t letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 0xc0 && letter < 0x2000) ||
         (letter >= 0x3040 && letter < 0xe000);
}

/// The result is empty for a space or for decoration.
std::string sign_text_of(char32_t letter) {
  switch (letter) {
    case U'\u00b0':
    case U'\u00ba': return "deg";
    case U'\u2026': return ".";
    case U'\u203c': return "!!";
    case U'\u2192':
    case U'\u21d2': return "into";
    case U'\u2013':
    case U'\u2212': return "-";
    case '&': return "and";
    default: break;
  }
  const bool is_sign =
      std::u32string_view(U",;\n./|!?:+-<>%").find(letter) != std::u32string_view::npos;
  return is_sign ? std::string(1, static_cast<char>(letter)) : "";
}

/// A number continues past the point of "2.5", the colon of "12:30" and the comma of "0,35".
std::size_t number_length(std::string_view text, bool starts_line) {
  std::size_t length = 0;
  const auto digit_at = [&](std::size_t index) {
    return index < text.size() && is_note_digit(text[index]);
  };
  while (digit_at(length)) {
    ++length;
    if (!digit_at(length + 1)) continue;
    const bool is_decimal_comma = text[length] == ',' && length == 1 && starts_line;
    if (text[length] == '.' || text[length] == ':' || is_decimal_comma) ++length;
  }
  return length;
}

std::string take_letters(std::string_view& rest) {
  std::string letters;
  for (std::string_view after = rest; !rest.empty(); rest = after) {
    const char32_t letter = take_code_point(after);
    if (!is_note_letter(letter) && !is_apostrophe(letter)) break;
    if (!is_apostrophe(letter)) letters += rest.substr(0, rest.size() - after.size());
  }
  return letters;
}

/// Shorthand that runs a grade and a side together, such as "HPL" or "EL", becomes two tokens.
void add_letters(NoteToken token, std::string_view typed, std::vector<NoteToken>& tokens) {
  constexpr auto grades =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"hp", "hp"},
                                                                    {"ohp", "ohp"},
                                                                    {"sq", "sq"},
                                                                    {"k", "k"},
                                                                    {"E", "easy"},
                                                                    {"M", "medium"},
                                                                    {"F", "fast"},
                                                                    {"H", "hard"}});
  const std::string& text = token.text;
  const auto is_side = [](char letter) { return letter == 'l' || letter == 'r'; };
  const auto split = [&](std::string_view first, std::string_view second) {
    for (const std::string_view half : {first, second})
      tokens.push_back({token.kind, std::string(half), token.offset, token.end});
  };
  for (const auto& [shorthand, grade] : grades) {
    if (text.size() != shorthand.size() + 1) continue;
    // "er" and "Mr" are not shorthand, so the ambiguous abbreviations must be in capitals.
    const bool leads =
        text.starts_with(shorthand) || (typed.starts_with(shorthand) && typed.back() < 'a');
    if (leads && is_side(text.back())) return split(grade, text.substr(shorthand.size()));
    if (text.ends_with(shorthand) && is_side(text.front())) return split(text.substr(0, 1), grade);
  }
  if (text.size() == 3 && is_side(text.front()) && text.ends_with("lg"))
    return split(text.substr(0, 1), "lg");
  tokens.push_back(std::move(token));
}

std::vector<NoteToken> scan_notes(std::string_view text) {
  const std::string plain = lower_case(text);
  std::vector<NoteToken> tokens;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::size_t offset = plain.size() - rest.size();
    std::string_view after = rest;
    const char32_t letter = take_code_point(after);
    if (letter == '#') {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    } else if (rest.starts_with("=>")) {
      tokens.push_back({NoteToken::Kind::sign, "into", offset, offset + 2});
      rest.remove_prefix(2);
    } else if (is_note_digit(letter)) {
      const std::size_t length = number_length(rest, tokens.empty() || tokens.back().text == "\n");
      tokens.push_back(
          {NoteToken::Kind::number, std::string(rest.substr(0, length)), offset, offset + length});
      rest.remove_prefix(length);
    } else if (is_note_letter(letter)) {
      std::string letters = take_letters(rest);
      const std::size_t end = plain.size() - rest.size();
      add_letters({NoteToken::Kind::letters, std::move(letters), offset, end},
                  text.substr(offset, end - offset), tokens);
    } else {
      rest = after;
      if (std::string sign = sign_text_of(letter); !sign.empty())
        tokens.push_back(
            {NoteToken::Kind::sign, std::move(sign), offset, plain.size() - rest.size()});
    }
  }
  return tokens;
}

bool is_side_token(const NoteToken& token) {
  return token.text == "l" || token.text == "r" || token.text == "left" || token.text == "right";
}

/// Returns whether a dash is the sign of "slope -5%" or "slope: -5".
bool is_slope_sign(std::span<const NoteToken> tokens, std::size_t index) {
  if (index == 0 || index + 1 == tokens.size() ||
      tokens[index + 1].kind != NoteToken::Kind::number ||
      tokens[index].end != tokens[index + 1].offset)
    return false;
  const std::string& word =
      tokens[index > 1 && tokens[index - 1].text == ":" ? index - 2 : index - 1].text;
  return word == "slope" || word == "gradient" || word == "incline";
}

/// A dash usually acts as a space, as in "hairpin-right", and before ">" it makes an arrow. After a
/// grade it is a minus, but only in notes that use other shorthand signs. Stage files of format
/// version 1 treated it as a space there too, and their roads must not change.
std::vector<NoteToken> resolve_dashes(std::span<const NoteToken> tokens) {
  const NoteToken none{NoteToken::Kind::sign};
  const auto at = [&](std::size_t index) -> const NoteToken& {
    return index < tokens.size() ? tokens[index] : none;
  };
  const auto is_grade = [&](std::size_t index) {
    return at(index).kind == NoteToken::Kind::number && at(index).text.size() == 1;
  };
  const auto touches_last = [&](std::size_t index) {
    return at(index - 1).end == at(index).offset;
  };
  const bool has_shorthand = std::ranges::any_of(tokens, [](const NoteToken& token) {
    return token.text == "+" || token.text == "<" || token.text == ">";
  });
  std::vector<NoteToken> kept;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].text != "-" || is_slope_sign(tokens, index)) {
      kept.push_back(tokens[index]);
      continue;
    }
    const NoteToken& next = at(index + 1);
    const bool follows_grade =
        touches_last(index) &&
        (is_grade(index - 1) || (is_side_token(at(index - 1)) && is_grade(index - 2)));
    const bool joins_words =
        touches_last(index + 1) && (next.kind == NoteToken::Kind::number || is_side_token(next));
    const bool is_arrow = next.text == ">" && touches_last(index + 1) &&
                          (!follows_grade || is_side_token(at(index + 2)));
    if (is_arrow) kept.push_back({next.kind, "into", tokens[index++].offset, next.end});
    if (is_arrow || !follows_grade) continue;
    if (joins_words) {
      kept.back().dash_after = NoteToken::Dash::range;
    } else if (has_shorthand) {
      kept.push_back(tokens[index]);
    } else {
      kept.back().dash_after = NoteToken::Dash::ignored_minus;
    }
  }
  return kept;
}

/// Joins "1,200" or "1,5 km" into one number where it stands as a call of its own. Elsewhere, as in
/// "left 1,200", the first digit is a grade.
void join_thousands(std::vector<NoteToken>& tokens) {
  for (std::size_t index = 1; index + 2 < tokens.size(); ++index) {
    const NoteToken& before = tokens[index - 1];
    NoteToken& first = tokens[index];
    NoteToken& rest = tokens[index + 2];
    const bool starts_call =
        (before.text == "," || before.text == ";") && before.end < first.offset;
    const bool in_km = index + 3 < tokens.size() && tokens[index + 3].text == "km";
    const bool is_grouped = first.kind == NoteToken::Kind::number && first.text.size() == 1 &&
                            tokens[index + 1].text == "," && rest.offset == first.end + 1 &&
                            rest.kind == NoteToken::Kind::number &&
                            (in_km || rest.text.size() == 3);
    if (!starts_call || !is_grouped) continue;
    first.text += (in_km ? "." : "") + std::exchange(rest.text, {});
    first.end = rest.end;
    tokens[index + 1].text.clear();
  }
  std::erase_if(tokens, [](const NoteToken& token) { return token.text.empty(); });
}

/// Returns whether the digit that begins a line cannot be a grade. In "1 left" it can be.
bool is_line_number(std::span<const NoteToken> after) {
  const auto is_digit_at = [&](std::size_t index) {
    return index < after.size() && after[index].kind == NoteToken::Kind::number;
  };
  if (after.empty()) return false;
  const bool has_own_grade = is_side_token(after[0]) && is_digit_at(1) &&
                             after[1].offset == after[0].end && after[1].text.size() == 1;
  return is_digit_at(0) || has_own_grade ||
         std::string_view(".:|,;").find(after[0].text) != std::string_view::npos;
}

/// Lines are numbered if at least three begin with 1, 2 and so on.
void remove_line_numbers(std::vector<NoteToken>& tokens, std::string_view text) {
  std::vector<std::size_t> numbers;
  bool is_list = false;
  bool starts_line = true;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const NoteToken& token = tokens[index];
    const std::size_t zeros = std::min(token.text.find_first_not_of('0'), token.text.size());
    if (starts_line && token.text.substr(zeros) == std::to_string(numbers.size() + 1)) {
      numbers.push_back(index);
      is_list = is_list ||
                (numbers.size() <= 3 && (text.substr(token.end).starts_with(')') ||
                                         is_line_number(std::span(tokens).subspan(index + 1))));
    }
    starts_line = token.text == "\n" || (starts_line && token.text == "|");
  }
  if (!is_list || numbers.size() < 3) return;
  for (const std::size_t index : numbers) tokens[index].text.clear();
  std::erase_if(tokens, [](const NoteToken& token) { return token.text.empty(); });
}

}  // namespace

std::vector<NoteToken> split_notes(std::string_view text) {
  std::vector<NoteToken> tokens = resolve_dashes(scan_notes(text));
  join_thousands(tokens);
  remove_line_numbers(tokens, text);
  return tokens;
}

}  // namespace hairpin::importer
