#include "core/scenario/result.h"

#include "core/fabric/state.h"

namespace closeup {

const Fabric& Result::fabric() const {
    return state->fabric();
}

} // namespace closeup
