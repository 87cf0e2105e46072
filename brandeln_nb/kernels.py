"""Limits the memory of a learner who opens every lesson. A server's configuration turns it on."""

from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Int


class FewKernels(AsyncMappingKernelManager):
    """Makes room by ending the kernel that has rested longest. Its answers are already saved."""

    most = Int(4, min=1, help="How many kernels may run at once, unless all are busy.").tag(
        config=True
    )

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        kernels = self.list_kernels()  # type: ignore[no-untyped-call]
        kernels.sort(key=lambda kernel: kernel["last_activity"])
        resting = [kernel["id"] for kernel in kernels if kernel["execution_state"] != "busy"]
        for kernel_id in resting[: max(0, len(kernels) + 1 - self.most)]:
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]
        return await super().start_kernel(**options)
