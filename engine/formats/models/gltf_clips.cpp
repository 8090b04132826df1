#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"
#include "engine/formats/models/gltf_parts.hpp"

namespace fh::models {
namespace {

constexpr std::array<std::string_view, 4> target_names{"translation", "rotation", "scale",
                                                       "weights"};
constexpr std::array<std::string_view, 3> curve_names{"LINEAR", "STEP", "CUBICSPLINE"};

Result<std::vector<float>> read_times(Accessors& accessors, int accessor) {
    FH_LET(times, accessors.floats(accessor, 1));
    if (times.empty()) return fail(ErrorCode::Damaged, "{} has no keys", accessors.label(accessor));
    const auto early = std::ranges::is_sorted_until(times);
    if (early == times.end()) return std::move(times);
    return fail(ErrorCode::Damaged, "{}: the time of key {} is before that of the last",
                accessors.label(accessor), early - times.begin());
}

Result<> read_channel(GltfReading& reading, const tinygltf::Animation& animation,
                      const tinygltf::AnimationChannel& given, SourceClip& clip) {
    using enum Channel::Target;
    const auto target = std::ranges::find(target_names, given.target_path);
    // Any other target is an extension's.
    if (target == target_names.end()) return {};
    FH_TRY(check_index("node", given.target_node, reading.source.nodes));
    FH_TRY(check_index("sampler", given.sampler, animation.samplers));
    const tinygltf::AnimationSampler& sampler = animation.samplers[given.sampler];
    FH_LET(curve, parse_word("interpolation", sampler.interpolation, curve_names));
    FH_LET(times, read_times(reading.accessors, sampler.input));
    clip.seconds = std::max(clip.seconds, times.back());

    Channel channel{.node = given.target_node,
                    .target = Channel::Target(target - target_names.begin()),
                    .curve = Channel::Curve(curve),
                    .times = std::move(times)};
    const bool is_weights = channel.target == Weights;
    channel.width = channel.target == Rotation ? 4 : 3;
    if (is_weights) channel.width = reading.source.nodes[channel.node].weights.size();
    if (channel.width == 0) return {};
    const std::size_t values =
        channel.times.size() * (channel.curve == Channel::Curve::Cubic ? 3 : 1);
    FH_LET(numbers, reading.accessors.floats(sampler.output, is_weights ? 1 : channel.width,
                                             is_weights ? values * channel.width : values));
    channel.values = std::move(numbers);
    clip.channels.push_back(std::move(channel));
    return {};
}

Result<std::vector<bool>> choose(const std::vector<std::string>& names,
                                 std::span<const std::string> wanted) {
    std::vector<bool> chosen(names.size(), wanted.empty());
    for (const std::string& word : wanted) {
        if (names.empty()) return fail(ErrorCode::Invalid, "it has no clips, so no '{}'", word);
        const Result<int> named = parse_word("clip", word, views_of(names));
        const Result<std::int64_t> numbered = parse_whole(word, 0, std::ssize(names) - 1);
        if (!numbered) FH_TRY(named);
        chosen[named ? *named : *numbered] = true;
    }
    return chosen;
}

}  // namespace

Result<> read_clips(GltfReading& reading, std::span<const std::string> wanted) {
    const std::vector<tinygltf::Animation>& animations = reading.file.model().animations;
    std::vector<std::string> names;
    names.reserve(animations.size());
    for (const tinygltf::Animation& animation : animations)
        names.push_back(animation.name.empty() ? fmt::format("clip_{}", names.size())
                                               : animation.name);
    FH_LET(chosen, choose(names, wanted));
    for (std::size_t index = 0; index < animations.size(); ++index) {
        if (!chosen[index]) continue;
        const tinygltf::Animation& animation = animations[index];
        SourceClip& clip = reading.source.clips.emplace_back(SourceClip{names[index]});
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            FH_TRY(in_context(label_of("animation", index, animation.name),
                              read_channel(reading, animation, channel, clip)));
        }
    }
    return {};
}

}  // namespace fh::models
