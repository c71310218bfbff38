#include <string>

#include "formats/inputs_csv.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

using testing::HasSubstr;

TEST(InputsCsv, TheClutchAndTheGearAreOptional) {
  const std::string header = "time,throttle,brake,steer,handbrake,gear,clutch\n";
  const std::vector<InputRow> rows = read_inputs_csv(header + "0,1,0,0,0,-1,0.5\n1,1,0,0,0\n", "f");
  EXPECT_EQ(std::pair(rows.at(0).gear, rows.at(0).clutch), std::pair(std::optional(-1), 0.5));
  EXPECT_EQ(std::pair(rows.at(1).gear, rows.at(1).clutch), std::pair(std::optional<int>(), 0.0));
  for (const char* row : {"0,1,0,0,0,7,0", "0,1,0,0,0,1.5,0"})
    EXPECT_THAT(error_from([&] { return read_inputs_csv(header + row, "f"); }),
                testing::HasSubstr("line 2: gear"));
}

TEST(InputsCsv, IsTheSameHoweverASpreadsheetSavedIt) {
  for (const char* text :
       {"time,throttle,brake,steer,handbrake\n0,1,0,0,0\n1.5,0,1,-0.25,1\n",
        "\xef\xbb\xbfTime;Throttle;Brake;Steer;Handbrake\r\n0;1;0;0;0\r\n;;;;\r\n1,5;0;1;-0,25;1",
        "My lap\r\r\"steer\"\t "
        "time\tnote\tthrottle\tbrake\thandbrake\r0\t0\tgo\t1\t0\t0\r-.25\t+1.5\t\t0\t1\t1\r"}) {
    const std::vector<InputRow> rows = read_inputs_csv(text, "in.csv");
    ASSERT_EQ(rows.size(), 2) << text;
    EXPECT_EQ(std::tuple(rows[1].time_s, rows[1].throttle, rows[1].brake, rows[1].steer,
                         rows[1].handbrake),
              std::tuple(1.5, 0, 1, -0.25, 1));
  }
}

TEST(InputsCsv, AFaultIsNamedWithItsLine) {
  const auto message = [](const std::string& rows) {
    return error_from(
        [&] { return read_inputs_csv("time,throttle,brake,steer,handbrake\n" + rows, "in.csv"); });
  };
  EXPECT_EQ(message("0,1,0,0,0\n1,100,0,0,0"),
            "in.csv, line 3: throttle '100' is not a number from 0 to 1");
  EXPECT_THAT(message("0,nan,0,0,0"), HasSubstr("line 2: throttle 'nan'"));
  EXPECT_THAT(message("2,1,0,0,0\n1,1,0,0,0"), HasSubstr("line 3: its time is earlier"));
  EXPECT_THAT(message("0,0,5,0,0,0"), HasSubstr("more cells than the header"));
  EXPECT_THAT(message("#N/A,1,0,0,0"), HasSubstr("line 2: time"));
  EXPECT_THAT(message(""), HasSubstr("no rows"));
}

}  // namespace
}  // namespace hairpin::formats
