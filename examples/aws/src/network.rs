use provgen_runtime::{self as pulumi, prelude::*};
use pulumi_aws::types::{RouteTableRouteArgs, SecurityGroupEgressArgs, SecurityGroupIngressArgs};
use pulumi_aws::*;

const ANYWHERE: &str = "0.0.0.0/0";

/// A VPC with a public subnet in each of the region's first zones.
pub struct Network {
    pub vpc: Vpc,
    pub subnets: Vec<Subnet>,
    pub firewall: SecurityGroup,
}

impl Network {
    pub async fn new(
        ctx: &Context,
        name: &str,
        zones: usize,
        ports: &[i64],
    ) -> pulumi::Result<Self> {
        let component = Component::new(ctx, "shop:index:Network", name);
        let inside = || ResourceOptions::new().parent(&component);

        let args = VpcArgs::new()
            .cidr_block("10.0.0.0/16")
            .tags([("Name", name)]);
        let vpc = Vpc::with_options(ctx, name, args, inside());
        let args = InternetGatewayArgs::new().vpc_id(vpc.id());
        let gateway = InternetGateway::with_options(ctx, name, args, inside());

        let route = RouteTableRouteArgs::new()
            .cidr_block(ANYWHERE)
            .gateway_id(gateway.id());
        let args = RouteTableArgs::new().vpc_id(vpc.id()).routes([route]);
        let routes = RouteTable::with_options(ctx, name, args, inside());

        // The zones decide which resources there are, so wait for them.
        let available =
            get_availability_zones(ctx, GetAvailabilityZonesArgs::new().state("available"));
        let available = available
            .resolve()
            .await?
            .value
            .into_iter()
            .flat_map(|it| it.names);
        let mut subnets = Vec::new();
        for (index, zone) in available.take(zones).enumerate() {
            let name = format!("{name}-{zone}");
            let args = SubnetArgs::new()
                .vpc_id(vpc.id())
                .availability_zone(zone)
                .cidr_block(format!("10.0.{index}.0/24"));
            let subnet = Subnet::with_options(ctx, &name, args, inside());
            let args = RouteTableAssociationArgs::new()
                .route_table_id(routes.id())
                .subnet_id(subnet.id());
            RouteTableAssociation::with_options(ctx, &name, args, inside());
            subnets.push(subnet);
        }

        let open = ports.iter().map(|port| {
            SecurityGroupIngressArgs::new()
                .protocol("tcp")
                .from_port(port)
                .to_port(port)
                .cidr_blocks([ANYWHERE])
        });
        let out = SecurityGroupEgressArgs::new()
            .protocol("-1")
            .from_port(0)
            .to_port(0)
            .cidr_blocks([ANYWHERE]);
        let args = SecurityGroupArgs::new()
            .vpc_id(vpc.id())
            .ingresses(open)
            .egresses([out]);
        let firewall = SecurityGroup::with_options(ctx, name, args, inside());

        component.register_outputs(map! { "vpc" => vpc.id() });
        Ok(Self {
            vpc,
            subnets,
            firewall,
        })
    }
}
