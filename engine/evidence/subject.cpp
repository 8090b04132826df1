#include "engine/evidence/subject.hpp"

#include "engine/ui/interface.hpp"
#include "engine/ui/text_field.hpp"

namespace fh {

bool Subject::is_typing() {
    const ui::Interface* interface = widgets();
    const auto* field =
        dynamic_cast<const ui::TextField*>(interface ? interface->focused() : nullptr);
    return field && field->is_shown();
}

}  // namespace fh
