#include "rpg/game.hpp"

#include <blitloom/map_file.hpp>

#include <gtest/gtest.h>

namespace rpg {
namespace {

using blitloom::Point;

class Rpg : public testing::Test {
protected:
    /// Heads straight for each point in turn, until it gets there or is stopped.
    void walk(std::initializer_list<Point> route) {
        for (const Point goal : route) {
            do {
                game.step(
                    {.walk = {std::clamp(goal.x - game.hero.at.x, -1, 1), std::clamp(goal.y - game.hero.at.y, -1, 1)}});
            } while (game.hero.walking);
        }
    }

    /// Acts, and returns all that is said.
    std::string act() {
        std::string said;
        for (game.step({.act = true}); !game.dialogue.empty(); game.step({.act = true})) {
            said += game.revealed == 0 ? game.dialogue.front().words : "";
        }
        return said;
    }

    blitloom::Map map = blitloom::load_map(BLITLOOM_SOURCE_DIR "/examples/assets/rpg/village.tmx");
    Game game{map};
};

TEST_F(Rpg, IsWonByLightingEveryLampAndGoingBack) {
    EXPECT_NE(act().find("all 5"), std::string::npos);
    for (const Point lamp : {Point{260, 200}, {335, 108}, {530, 178}, {366, 232}, {172, 326}}) {
        walk({{300, 170}, {340, 180}, {lamp.x < 200 ? 340 : 300, lamp.x < 200 ? 280 : 170}, lamp});
        act();
    }
    ASSERT_EQ(game.lamps_lit(), 5);
    EXPECT_FALSE(game.won);
    walk({{282, 326}, game.keeper});
    act();
    EXPECT_TRUE(game.won);
}

TEST_F(Rpg, HousesWaterAndTheForestStopTheHero) {
    walk({{236, 212}, {236, 0}});
    EXPECT_EQ(game.hero.at, (Point{236, 163}));
    walk({{236, 230}, {450, 230}, {450, 400}});
    EXPECT_LT(game.hero.at.y, 260);
    walk({{450, 190}, {700, 190}});
    EXPECT_LT(game.hero.at.x, 600);
}

} // namespace
} // namespace rpg
