#include "engine/evidence/report/dossier.hpp"

#include <algorithm>
#include <set>

#include "engine/core/words.hpp"
#include "engine/evidence/pictures.hpp"
#include "engine/evidence/report/contact_sheet.hpp"
#include "engine/evidence/report/records.hpp"
#include "engine/formats/png.hpp"

namespace fh::evidence {
namespace {

constexpr std::array picture_folders{"frames", "approved", "against"};
constexpr const char* sheet_file = "contact-sheet.png";

struct TextFile {
    const char* name;
    std::string (*contents)(const Evidence&);
};

constexpr std::array<TextFile, 5> text_files{{{"frames.csv", frames_csv},
                                              {"events.txt", events_text},
                                              {"validation.txt", validation_text},
                                              {"status.txt", status_line},
                                              {evidence_file, evidence_json}}};

bool is_there(const Path& file) {
    std::error_code error;
    return std::filesystem::exists(file, error);
}

}  // namespace

std::string Dossier::ending_for(Size size, std::string_view quality) const {
    return fmt::format(".{}x{}.{}{}.png", size.width, size.height, quality,
                       evidence_.device.hardware ? ".gpu" : "");
}

Result<> Dossier::write(const std::string& name, const Picture& picture) const {
    const Path file = places_.folder / name;
    FH_TRY(make_folder(file.parent_path()));
    return write_png(file, picture);
}

Result<Comparison> Dossier::compare(const Picture& picture, const Picture& other, int levels,
                                    const std::string& stem) {
    Comparison comparison{stem + ".png"};
    FH_TRY(write(comparison.file, other));
    if (other.width != picture.width || other.height != picture.height) return comparison;
    comparison.differing_percent = percent_differing(picture, other, levels);
    if (*comparison.differing_percent == 0) return comparison;
    comparison.difference_file = stem + ".difference.png";
    FH_TRY(write(comparison.difference_file, mark_differences(picture, other, levels)));
    return comparison;
}

Result<> Dossier::judge(CaptureRecord& record, const Picture& picture, const Approval& approval) {
    Gate& gate = evidence_.gates.emplace_back(Gate{approval_gate_name(record), Verdict::Failed});
    const Result<Picture> approved = read_png(approval.file);
    if (!approved) {
        gate.words = approved.error().message;
        return {};
    }
    const auto [levels, percent] = approval.tolerance;
    FH_LET(comparison,
           compare(picture, *approved, levels, "approved/" + file_name_for(record.name)));
    record.approved = comparison;
    const double differing = comparison.differing_percent.value_or(100);
    gate.verdict = passed_if(comparison.differing_percent && differing <= percent);
    gate.words =
        fmt::format("{:.2f}% of the pixels differ, with {:.3g}% allowed", differing, percent);
    return {};
}

Result<> Dossier::keep(CaptureRecord& record, const Picture& picture, const actions::Capture* asked,
                       std::string_view quality) {
    const std::string stem = file_name_for(record.name);
    record.file = "frames/" + stem + ".png";
    FH_TRY(write(record.file, picture));
    thumbnails_.push_back(shrunk(picture, thumbnail_side));
    if (!asked) return {};

    const Approval& approval = approvals_.emplace_back(
        Approval{evidence_.captures.size() - 1,
                 places_.approved / (stem + ending_for(record.size, quality)), asked->tolerance});
    const bool compares = approving_ == Approving::Compare || approving_ == Approving::Require;
    if (compares && is_there(approval.file)) {
        FH_TRY(judge(record, picture, approval));
    } else if (approving_ == Approving::Require) {
        evidence_.gates.push_back({approval_gate_name(record), Verdict::Failed,
                                   fmt::format("there is no '{}'", approval.file.string())});
    }
    if (places_.against.empty()) return {};
    if (const Result<Picture> other = read_png(places_.against / record.file)) {
        FH_LET(comparison, compare(picture, *other, asked->tolerance.levels, "against/" + stem));
        record.against = comparison;
    }
    return {};
}

Result<> Dossier::approve() {
    for (const Approval& approval : approvals_) {
        CaptureRecord& record = evidence_.captures[approval.capture];
        FH_LET(picture, read_png(places_.folder / record.file));
        // One that still passes is left alone, so that a repository gains no needless copies.
        const Result<Picture> earlier = read_png(approval.file);
        if (!earlier || percent_differing(picture, *earlier, approval.tolerance.levels) >
                            approval.tolerance.percent) {
            FH_TRY(make_folder(places_.approved));
            FH_TRY(write_png(approval.file, picture));
            ++evidence_.newly_approved;
        }
        FH_TRY(judge(record, picture, approval));
    }
    return {};
}

void Dossier::account_for_others() {
    const std::string ending = ending_for(evidence_.size, evidence_.quality);
    std::set<std::string> orphans;
    std::set<std::string> other_kinds;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(places_.approved, ignored)) {
        const std::string name = entry.path().filename();
        if (entry.path().extension() != ".png") continue;
        if (!name.ends_with(ending) || approving_ == Approving::Ignore) {
            const std::string stem = entry.path().stem();
            other_kinds.insert(stem.substr(stem.find('.') + 1));
        } else if (std::ranges::count(approvals_, entry.path(), &Approval::file) == 0) {
            orphans.insert(name);
        }
    }
    for (const std::string& name : orphans) {
        if (approving_ == Approving::Replace &&
            std::filesystem::remove(places_.approved / name, ignored))
            continue;
        evidence_.gates.push_back(
            {"approved pictures", Verdict::Failed,
             fmt::format("no capture was compared with '{}'; --update removes it", name)});
    }
    const auto was_compared = [](const CaptureRecord& capture) {
        return capture.approved.has_value();
    };
    if (other_kinds.empty() || std::ranges::any_of(evidence_.captures, was_compared)) return;
    const std::vector<std::string_view> kinds(other_kinds.begin(), other_kinds.end());
    evidence_.gates.push_back({"approved pictures", Verdict::NotJudged,
                               approving_ == Approving::Ignore
                                   ? "the picture options change what is shown"
                                   : "there are some only for " + listed(kinds)});
}

Result<> Dossier::finish() {
    FH_TRY(make_folder(places_.folder));
    if (const Status status = evidence_.status();
        status != Status::Failed && status != Status::Skipped) {
        if (approving_ == Approving::Replace) FH_TRY(approve());
        account_for_others();
    }
    if (!thumbnails_.empty()) {
        FH_LET(sheet, contact_sheet(evidence_, thumbnails_));
        FH_TRY(write(sheet_file, sheet));
    }
    for (const TextFile& file : text_files)
        FH_TRY(write_file(places_.folder / file.name, file.contents(evidence_)));
    return {};
}

void Dossier::clear(const Path& folder) {
    namespace files = std::filesystem;
    std::error_code ignored;  // What is left shows when it is next written over.
    for (const char* name : picture_folders) {
        for (const auto& entry : files::directory_iterator(folder / name, ignored)) {
            if (entry.path().extension() == ".png") files::remove(entry.path(), ignored);
        }
        files::remove(folder / name, ignored);
    }
    for (const TextFile& file : text_files) files::remove(folder / file.name, ignored);
    files::remove(folder / sheet_file, ignored);
    files::remove(folder, ignored);
}

}  // namespace fh::evidence
