// Draws with Mesa's windowless EGL platform, so it needs no display.
#ifdef __linux__

#include "fixtures.hpp"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

namespace td::scene {
namespace {

constexpr int picture_width = 400;
constexpr int picture_height = 300;

using Picture = std::vector<glm::vec<4, std::uint8_t>>;

class Drawing : public testing::Test {
protected:
    void SetUp() override {
        display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        ASSERT_TRUE(eglInitialize(display, nullptr, nullptr));
        eglBindAPI(EGL_OPENGL_API);
        const std::array wishes{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                EGL_OPENGL_BIT,   EGL_RED_SIZE,    8,
                                EGL_NONE};
        const std::array size{EGL_WIDTH, picture_width, EGL_HEIGHT, picture_height, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint found = 0;
        eglChooseConfig(display, wishes.data(), &config, 1, &found);
        EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
        ASSERT_TRUE(eglMakeCurrent(display, surface, surface,
                                   eglCreateContext(display, config, nullptr, nullptr)));
        camera.fit(picture_width, picture_height, {0, 0, picture_width, picture_height});
    }

    void TearDown() override {
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        eglMakeCurrent(display, nullptr, nullptr, nullptr);
        eglTerminate(display);
    }

    Picture draw(Scene& scene) {
        scene.draw(game, camera);
        Picture picture(std::size_t{picture_width} * picture_height);
        glReadPixels(0, 0, picture_width, picture_height, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.data());
        return picture;
    }

    [[nodiscard]] Colour colour_at(const Picture& picture, Point point, float lift = 0) const {
        const Pixel at = camera.project(point, lift);
        return picture.at((picture_height - 1 - static_cast<int>(at.y)) * picture_width +
                          static_cast<int>(at.x));
    }

    void expect_the_game_in(const Picture& picture) const {
        const Colour grass = colour_at(picture, centre({4, 3}));
        const Colour road = colour_at(picture, centre({6, 2}));
        const Colour tower = colour_at(picture, centre({2, 2}), 0.8F);
        const Colour enemy = colour_at(picture, {4.5, 3.5}, 0.45F);
        EXPECT_TRUE(grass.g > grass.r && grass.g > grass.b);
        EXPECT_TRUE(road.r > road.g && road.g > road.b);
        EXPECT_TRUE(tower.r > tower.g * 1.2 && tower.r > tower.b * 1.2);
        EXPECT_TRUE(enemy.b > enemy.g * 1.2);
    }

    EGLDisplay display = nullptr;
    Rules rules = rules_with(
        R"({"map": {"rows": 7, "cols": 8, "path": [[0, 0], [0, 7], [3, 7], [3, 1], [6, 1], [6, 7]]}})");
    Game game = rich_game(rules);
    Camera camera{rules};
};

double mean_difference(const Picture& a, const Picture& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        sum += glm::distance(Colour{a[i]}, Colour{b[i]});
    }
    return sum / static_cast<double>(a.size());
}

TEST_F(Drawing, BothPresetsShowTheGameAlikeInBothViews) {
    ASSERT_TRUE(game.apply(Build{*rules.find_tower("cannon"), {2, 2}}));
    ASSERT_TRUE(game.apply(Spawn{.kind = *rules.find_enemy("tank"), .progress = 13}));
    Scene scene(rules, Quality::low);
    for (const Projection projection : {Projection::isometric, Projection::perspective}) {
        camera.set_projection(projection);
        scene.set_quality(Quality::low);
        const Picture low = draw(scene);
        scene.set_quality(Quality::high);
        const Picture high = draw(scene);
        expect_the_game_in(low);
        expect_the_game_in(high);
        EXPECT_LT(mean_difference(low, high), 8);
    }
}

TEST_F(Drawing, BothPresetsShowASnowyMazeWithItsFlyersAndHiddenEnemies) {
    rules = rules_with(R"({"about": {"model": "snow"}, "map": {"rows": 4, "cols": 5, "path": null,
        "paths": {"yard": {"maze": {"from": [1, 0], "to": [1, 4]}}}},
        "enemies": {"basic": {"traits": ["flying"]}, "fast": {"traits": ["hidden"]}}})");
    camera = Camera(rules);
    camera.fit(picture_width, picture_height, {0, 0, picture_width, picture_height});
    game = rich_game(rules);
    ASSERT_TRUE(game.apply(Spawn{.kind = *rules.find_enemy("basic"), .progress = 2}));
    ASSERT_TRUE(game.apply(Spawn{.kind = *rules.find_enemy("fast"), .progress = 3}));
    Scene scene(rules, Quality::low);
    const Picture low = draw(scene);
    scene.set_quality(Quality::high);
    const Picture high = draw(scene);
    for (const Picture* picture : {&low, &high}) {
        const Colour snow = colour_at(*picture, centre({3, 2}));
        const Colour flyer = colour_at(*picture, centre({1, 2}), flying_height + 0.3F);
        EXPECT_GT(std::min({snow.r, snow.g, snow.b}), 150);
        EXPECT_GT(flyer.r, flyer.b * 1.2);
        EXPECT_LT(colour_at(*picture, centre({1, 2})).g, snow.g * 0.8) << "its shadow";
    }
    EXPECT_LT(mean_difference(low, high), 8);
}

TEST_F(Drawing, TheLowPresetRefinesItsDraftOnceTheCameraRests) {
    Scene scene(rules, Quality::low);
    const Picture first = draw(scene);
    EXPECT_FALSE(scene.animating());
    camera.orbit({90, 20});
    EXPECT_GT(mean_difference(draw(scene), first), 10);
    camera.reset();
    EXPECT_GT(mean_difference(draw(scene), first), 1);
    for (int frame = 0; frame < 40 && scene.animating(); ++frame) {
        scene.draw(game, camera);
    }
    EXPECT_FALSE(scene.animating());
    EXPECT_LT(mean_difference(draw(scene), first), 0.05);
}

TEST_F(Drawing, HighGivesWayToLowWhileThousandsOfTowersAreInSight) {
    rules = rules_with(R"({"map": {"rows": 48, "cols": 48, "path": [[0, 0], [0, 47]]}})");
    camera = Camera(rules);
    camera.fit(picture_width, picture_height, {0, 0, picture_width, picture_height});
    game = rich_game(rules);
    for (const Cell cell : rules.board().plots()) {
        ASSERT_TRUE(game.apply(Build{TowerKind{}, cell}));
    }
    Scene scene(rules, Quality::high);
    scene.draw(game, camera);
    EXPECT_EQ(scene.drawn_quality(), Quality::low);
    scene.draw(rich_game(rules), camera);
    EXPECT_EQ(scene.drawn_quality(), Quality::high);
}

/// The share of two pictures' pixels that clearly differ.
double share_changed(const Image& a, const Image& b) {
    const auto pixel = [](const Image& image, std::size_t at) {
        return Colour{image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]} *
               (image.rgba[at + 3] / 255.0);
    };
    double changed = 0;
    for (std::size_t at = 0; at < a.rgba.size(); at += 4) {
        changed += glm::distance(pixel(a, at), pixel(b, at)) > 70 ? 1 : 0;
    }
    return changed / (a.width * a.height);
}

TEST_F(Drawing, KindsWithoutAModelOrAColourLookDifferent) {
    const std::string tower = R"({"price": 1, "damage": 1, "range": 1, "rate": 1, "max_hp": 1})";
    Scene scene(rules_with(R"({"enemies": {"mole": {}, "hare": {}}, "towers": {"a": )" + tower +
                           R"(, "b": )" + tower + "}}"),
                Quality::low);
    EXPECT_GT(share_changed(scene.thumbnail(TowerKind{4}, 32), scene.thumbnail(TowerKind{5}, 32)),
              0.2);
    EXPECT_GT(share_changed(scene.thumbnail(EnemyKind{6}, 32), scene.thumbnail(EnemyKind{7}, 32)),
              0.2);
}

TEST_F(Drawing, LeavesOpenGlAsItFoundIt) {
    glViewport(1, 2, 3, 4);
    glEnable(GL_BLEND);
    Scene scene(rules, Quality::low);
    scene.draw(game, camera);
    EXPECT_EQ(scene.thumbnail(TowerKind{0}, 16).width, 16);
    for (const GLenum name :
         {GL_CURRENT_PROGRAM, GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING,
          GL_FRAMEBUFFER_BINDING, GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST}) {
        GLint value = -1;
        glGetIntegerv(name, &value);
        EXPECT_EQ(value, 0) << std::hex << name;
    }
    for (GLuint attribute = 0; attribute < 8; ++attribute) {
        for (const GLenum name : {GL_VERTEX_ATTRIB_ARRAY_ENABLED, GL_VERTEX_ATTRIB_ARRAY_DIVISOR}) {
            GLint value = -1;
            glGetVertexAttribiv(attribute, name, &value);
            EXPECT_EQ(value, 0) << attribute;
        }
    }
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    EXPECT_EQ(viewport, (std::array{1, 2, 3, 4}));
    EXPECT_TRUE(glIsEnabled(GL_BLEND));
}

TEST_F(Drawing, ThumbnailsShowTheModelOnAClearGround) {
    Scene scene(rules, Quality::low);
    const Image image = scene.thumbnail(*rules.find_enemy("regen"), 64);
    ASSERT_EQ(image.rgba.size(), 64 * 64 * 4);
    EXPECT_EQ(image.rgba[3], 0);
    const std::uint8_t* belly = &image.rgba[(44 * 64 + 30) * std::size_t{4}];
    EXPECT_TRUE(belly[3] == 255 && belly[1] > belly[0]);
    EXPECT_NE(scene.thumbnail(TowerKind{0}, 32, 4).rgba, scene.thumbnail(TowerKind{0}, 32).rgba);
    EXPECT_NE(scene.thumbnail(BossKind{1}, 32).rgba, scene.thumbnail(BossKind{2}, 32).rgba);
    EXPECT_TRUE(scene.thumbnail(TowerKind{99}, 32).rgba.empty());
}

} // namespace
} // namespace td::scene

#endif
