/* A workgroup's LDS: its contents, and the races on it. */
#ifndef KS_SIM_LDS_H
#define KS_SIM_LDS_H

#include "sim/registers.h"

ks_status ks_sim_lds_new(ks_sim_machine *machine);

/* Makes every byte undefined and forgets all accesses. */
void ks_sim_lds_reset(ks_sim_machine *machine);

/* Each running lane moves `size` bytes at its entry of `machine->lds_addresses`. */
ks_status ks_sim_lds_read(ks_sim_machine *machine, unsigned size, ks_sim_payload *payload);

/* A load to LDS names each lane's origin: a number, not 0, that only loads of the same bytes from
 * the same place share. For any other write, `origins` is NULL. */
ks_status ks_sim_lds_write(ks_sim_machine *machine, unsigned size, const ks_sim_payload *payload,
                           const uint64_t *origins);

#endif
