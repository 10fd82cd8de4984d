#include "platformer/game.hpp"

#include <gtest/gtest.h>

#include <set>

namespace platformer {
namespace {

class Rules : public testing::Test {
protected:
    void play(int ticks, Controls controls = {}) {
        for (int i = 0; i < ticks; ++i) {
            game.step(controls);
        }
    }

    Level level{BLITLOOM_SOURCE_DIR "/examples/assets/level.tmx"};
    Art art{BLITLOOM_SOURCE_DIR "/examples/assets"};
    Game game{level, art};
};

TEST_F(Rules, TheGroundWallsAndTheLevelsEdgeStopTheFox) {
    play(120, {.run = 1});
    EXPECT_EQ(game.hero.body().right(), 10 * 16);
    EXPECT_EQ(game.hero.body().bottom(), 11 * 16);
    play(120, {.run = -1});
    EXPECT_EQ(game.hero.body().x, 0);
    EXPECT_EQ(game.hero_pose().flip, blitloom::Flip::horizontal);
}

TEST_F(Rules, APlankIsSolidFromAboveOnly) {
    game.hero.at = {17 * 16, 9 * 16};
    play(30, {.jump = true});
    play(30);
    EXPECT_EQ(game.hero.body().bottom(), 7 * 16);
    EXPECT_TRUE(game.hero.standing);
}

TEST_F(Rules, WaterSpikesAndBitesSendItBack) {
    int mishaps = 0;
    for (const blitloom::Point place : {blitloom::Point{28 * 16 + 8, 160}, {33 * 16, 130}, {400, 160}}) {
        game.hero = {.at = place};
        play(200);
        EXPECT_EQ(game.mishaps, ++mishaps);
        EXPECT_EQ(game.hero.at, level.start.position());
    }
}

TEST_F(Rules, LandingOnABeetleFlattensIt) {
    game.hero.at = {game.beetles[0].x + 4, 136};
    play(60);
    EXPECT_EQ(game.beetles.size(), level.patrols.size() - 1);
    EXPECT_EQ(game.mishaps, 0);
}

// Tries each way to hold the keys from each place that can be reached unharmed, until nothing is left to find.
TEST_F(Rules, TheFlagAndEveryGemCanBeReached) {
    std::vector<Game> open{game};
    std::set<std::array<int, 3>> seen;
    std::set<std::size_t> gems;
    bool won = false;
    while (!open.empty() && !(won && gems.size() == level.gems.size())) {
        const Game from = std::move(open.back());
        open.pop_back();
        for (int keys = 0; keys < 6; ++keys) {
            game = from;
            play(8, {keys / 2 - 1, keys % 2 == 1});
            const Hero& hero = game.hero;
            if (game.mishaps > 0 ||
                !seen.insert({hero.at.x / 8, hero.at.y / 8, static_cast<int>(hero.speed.y / 2)}).second) {
                continue;
            }
            won = won || game.won;
            for (std::size_t i = 0; i < game.collected.size(); ++i) {
                if (game.collected[i]) {
                    gems.insert(i);
                }
            }
            open.push_back(game);
        }
    }
    EXPECT_TRUE(won);
    EXPECT_EQ(gems.size(), level.gems.size());
    EXPECT_GT(gems.size(), 10);
}

} // namespace
} // namespace platformer
