#include <scene/tower_build.hpp>

#include <scene/layout.hpp>

namespace td::scene {

TowerBuild tower_build(const TowerSpec& spec) {
    const std::string_view model = model_name(spec);
    if (model == "basic") {
        return {TowerShape::basic, 0.95, 0.28, 0.72, 0.55};
    }
    if (model == "rapid") {
        return {TowerShape::rapid, 0.9, 0.3, 0.68, 0.53};
    }
    if (model == "sniper") {
        return {TowerShape::sniper, 1.3, 0.21, 1.06, 0.74};
    }
    if (model == "cannon") {
        return {TowerShape::cannon, 1.0, 0.35, 0.72, 0.58};
    }
    return {TowerShape::other, 1.1, 0.26, 0.88, 0.25};
}

} // namespace td::scene
